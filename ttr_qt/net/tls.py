"""TLS 1.3 on a self-signed certificate. The join code, and later the pinned hash, say whose it is."""

import os
import ssl
import tempfile
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

from cryptography import x509
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives import serialization as forms
from cryptography.hazmat.primitives.asymmetric import ec

from ttr_qt.errors import BadInput, Failure
from ttr_qt.phrases import Phrase

NEWER_PROTOCOL = "ttr-qt/2"
"""Agreed by ALPN, which older copies pass over in silence, so that they are sent nothing that they lack."""


def new_identity() -> tuple[bytes, bytes]:
    """A certificate and its private key, both DER."""
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "ttr-qt")])
    certificate = x509.CertificateBuilder(
        issuer_name=name,
        subject_name=name,
        public_key=key.public_key(),
        serial_number=x509.random_serial_number(),
        not_valid_before=datetime(2000, 1, 1, tzinfo=UTC),
        not_valid_after=datetime(9999, 12, 31, tzinfo=UTC),
    ).sign(key, hashes.SHA256())
    private = key.private_bytes(forms.Encoding.DER, forms.PrivateFormat.PKCS8, forms.NoEncryption())
    return certificate.public_bytes(forms.Encoding.DER), private


def server_context(certificate: bytes, key: bytes) -> ssl.SSLContext:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.num_tickets = 0
    context.set_alpn_protocols([NEWER_PROTOCOL])
    # `ssl` loads keys only from a file, so this one touches the disk under a password that never does.
    password = os.urandom(32).hex().encode()
    try:
        locked = forms.load_der_private_key(key, None).private_bytes(
            forms.Encoding.PEM, forms.PrivateFormat.PKCS8, forms.BestAvailableEncryption(password)
        )
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "table.pem"
            path.write_bytes(ssl.DER_cert_to_PEM_cert(certificate).encode() + locked)
            context.load_cert_chain(path, password=password)
    except (ValueError, TypeError, UnsupportedAlgorithm, ssl.SSLError) as error:
        raise BadInput(Phrase("The table's certificate is damaged, so it cannot be hosted")) from error
    except OSError as error:
        raise Failure(
            Phrase("Hosting needs a temporary folder that can be written: {cause}", cause=error.strerror)
        ) from error
    return context


@cache
def client_context() -> ssl.SSLContext:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.set_alpn_protocols([NEWER_PROTOCOL])
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE
    return context
