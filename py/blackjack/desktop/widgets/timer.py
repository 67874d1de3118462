"""One call in the future, which never outlives its widget."""

import tkinter as tk
from collections.abc import Callable


class Timer:
    def __init__(self, widget: tk.Misc) -> None:
        self._widget = widget
        self._id = ""
        widget.bind("<Destroy>", self._on_destroy, add=True)

    @property
    def is_running(self) -> bool:
        return bool(self._id)

    def start(self, milliseconds: int, act: Callable[[], object]) -> None:
        """Takes the place of the call that was waiting."""

        def ring() -> None:
            self._id = ""
            act()

        self.stop()
        self._id = self._widget.after(milliseconds, ring)

    def stop(self) -> None:
        if self._id:
            self._widget.after_cancel(self._id)
        self._id = ""

    def _on_destroy(self, event: tk.Event) -> None:
        if str(event.widget) == str(self._widget):  # a dialog hears of its children's ends too
            self.stop()
