"""How a table is known by its TLS certificate."""

from ttr_qt.fair.hashing import digest


def certificate_hash(certificate: bytes) -> bytes:
    return digest("certificate", certificate)


def table_id(certificate_hash: bytes) -> str:
    return certificate_hash[:8].hex()
