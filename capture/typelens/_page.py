"""Puts a program before the reader: as one HTML file, a link or a frame in a notebook."""

from __future__ import annotations

import base64
import html
import os
import sys
import tempfile
import webbrowser
import zlib
from pathlib import Path
from urllib.parse import urldefrag

from ._text import PYTHON

TEMPLATE = Path(__file__).with_name("page.html")
FRAME_STYLE = "width: 100%; height: 680px; border: 0"


def token(program: str) -> str:
    """Format 1 of docs/links.md. Its preset dictionary is an offer, which a writer need not take up."""
    deflate = zlib.compressobj(9, wbits=-zlib.MAX_WBITS)
    body = deflate.compress(f"python={PYTHON}\n{program}".encode()) + deflate.flush()
    signed = b"1" + base64.urlsafe_b64encode(body).rstrip(b"=")
    checksum = 0x811C9DC5
    for byte in signed:
        checksum = (checksum ^ byte) * 0x01000193 & 0xFFFFFFFF
    return f"{signed.decode()}{checksum:08x}"


def link(program: str, base_url: str) -> str:
    return f"{urldefrag(base_url).url}#s={token(program)}"


def single_file(program: str, settings: str = "") -> str:
    if not TEMPLATE.exists():
        raise FileNotFoundError("this copy of typelens lacks its page: run `npm run build` before installing it")
    page = TEMPLATE.read_text(encoding="utf-8")
    # Both slots come before the script, and the program goes in last, so no other text is taken for a slot.
    page = page.replace("@FRAGMENT@", html.escape(f"#{settings}s={token(program)}"), 1)
    return page.replace("@PROGRAM@", html.escape(program), 1)


def save(program: str, path: str | os.PathLike[str] | None) -> Path:
    page = single_file(program)
    if path is None:
        descriptor, path = tempfile.mkstemp(prefix="typelens-", suffix=".html")
        os.close(descriptor)
    file = Path(path).absolute()
    file.write_text(page, encoding="utf-8")
    return file


def open_in_browser(address: str) -> bool:
    # With no display, webbrowser would start a text browser, which takes over the terminal and runs no script.
    has_display = sys.platform in ("win32", "darwin") or any(map(os.getenv, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
    return has_display and webbrowser.open(address)


def in_notebook() -> bool:
    ipython = sys.modules.get("IPython")
    return ipython is not None and hasattr(ipython.get_ipython(), "kernel")


def show_inline(program: str) -> None:
    page = html.escape(single_file(program, "embed=1&"))
    frame = f'<iframe title="typelens" style="{FRAME_STYLE}" srcdoc="{page}"></iframe>'
    sys.modules["IPython.display"].display({"text/html": frame, "text/plain": program}, raw=True)
