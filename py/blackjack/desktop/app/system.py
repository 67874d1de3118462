"""The languages that the player has told the system they read."""

import ctypes
import locale
import os
import re
import subprocess
import sys


def system_languages() -> list[str]:
    """Tags such as `es-MX` or `es_ES.UTF-8`, best first."""
    if sys.platform == "win32":
        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        command = ["/usr/bin/defaults", "read", "-g", "AppleLanguages"]
        return re.findall(r"[\w-]+", subprocess.run(command, capture_output=True, text=True).stdout)
    names = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # in gettext's order
    return next(filter(None, map(os.environ.get, names)), "").split(":")
