"""The Python driver, with its default settings, connects, pages, batches and reads metadata. Takes the port."""
import sys

from cassandra import AlreadyExists, FunctionFailure
from cassandra.cluster import Cluster
from cassandra.query import BatchStatement, SimpleStatement

port = int(sys.argv[1])
with Cluster(["127.0.0.1"], port=port) as cluster:
    session = cluster.connect()
    session.execute("CREATE KEYSPACE python WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}")
    session.set_keyspace("python")
    session.execute("CREATE TYPE place (city text, zip int)")
    session.execute("CREATE TABLE t (p int, c int, tags set<text>, home frozen<place>, PRIMARY KEY (p, c))")

    insert = session.prepare("INSERT INTO t (p, c, tags, home) VALUES (?, ?, ?, ?)")
    batch = BatchStatement()
    for c in range(25):
        batch.add(insert, (1, c, {"a", "b"}, ("Bern", c)))
    session.execute(batch)

    pages = session.execute(SimpleStatement("SELECT * FROM t WHERE p = %s", fetch_size=10), [1])
    assert len(pages.current_rows) == 10
    assert [row.home.zip for row in pages] == list(range(25))
    assert not session.execute("INSERT INTO t (p, c) VALUES (1, 1) IF NOT EXISTS").was_applied

    keyspace = cluster.metadata.keyspaces["python"]
    assert [column.name for column in keyspace.tables["t"].primary_key] == ["p", "c"]
    assert keyspace.user_types["place"].field_names == ["city", "zip"]
    assert len(cluster.metadata.get_replicas("python", b"key")) == 1

    try:
        session.execute("CREATE TABLE t (p int PRIMARY KEY)")
        raise AssertionError("The table was created twice.")
    except AlreadyExists as error:
        assert (error.keyspace, error.table) == ("python", "t")
    try:
        session.execute("SELECT p / c FROM t WHERE p = 1 AND c = 0")
        raise AssertionError("A number was divided by zero.")
    except FunctionFailure as error:
        assert (error.keyspace, error.function, error.arg_types) == ("system", "_divide", ["int", "int"])
    session.execute("DROP KEYSPACE python")
