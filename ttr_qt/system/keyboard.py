"""Where a key lies on the keyboard, whatever the layout makes of it."""

from ttr_qt.system import on_macos, on_windows

_PC_ROWS = {2: "1234567890-=", 16: "QWERTYUIOP[]", 30: "ASDFGHJKL;'", 44: "ZXCVBNM,./"}
_PC = {first + step: sign for first, signs in _PC_ROWS.items() for step, sign in enumerate(signs)}
_MAC_RUNS = {0: "ASDFHGZXCV", 11: "BQWERYT123465=97-80]OU[IP", 37: "LJ'K;\\,/NM."}
_MAC = {first + step: sign for first, signs in _MAC_RUNS.items() for step, sign in enumerate(signs)}
_XKB_OFFSET = 8
_XKB_ALT_GR = 0x80


def american_key(scan_code: int, virtual_key: int) -> str:
    """What a US keyboard has printed in this place, or nothing if it is no letter, digit or sign."""
    if on_macos():
        # A Mac gives no scan code, but its virtual keys are places.
        return _MAC.get(virtual_key, "")
    return _PC.get(scan_code if on_windows() else scan_code - _XKB_OFFSET, "")


def holds_alt_gr(native_modifiers: int, *, control: bool, alt: bool) -> bool:
    """Whether the key that reaches a layout's third signs is down. On a Mac that is Option."""
    if on_macos():
        return alt and not control
    if on_windows():
        return alt and control
    return bool(native_modifiers & _XKB_ALT_GR) and not (alt or control)
