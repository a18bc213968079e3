"""The games as pure functions: no Django, no clock, no I/O. Start reading at `engine`."""
