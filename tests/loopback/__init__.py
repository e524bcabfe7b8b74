"""A small Discord to test against.

`world` is the model: no sockets and no wall clock, so it also runs under virtual time.
`server` puts it on 127.0.0.1, `process` runs the real bot against that, and `players` play at its tables.
"""
