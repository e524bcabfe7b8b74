"""Storage: the schema, connections and queries. Rules about what is stored are in `tables` and `history`."""
