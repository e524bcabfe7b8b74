"""A small Discord, for the demo and the tests.

`world` is the model: no sockets and no wall clock, so it also runs under virtual time.
`server` puts it on 127.0.0.1.
"""
