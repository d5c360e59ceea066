"""The tables, and the connection to SQLite or Postgres."""
