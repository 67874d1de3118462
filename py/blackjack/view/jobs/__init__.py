"""What takes time to show."""

from typing import Any

Shown = dict[str, Any]
