"""The real client, service and store in this process, with no sockets, threads or wall clock."""
