// The Go driver, with its default settings, connects, pages, batches and reads metadata. Takes the port.
package main

import (
	"log"
	"os"

	"github.com/gocql/gocql"
)

func must(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func main() {
	session, err := gocql.NewCluster("127.0.0.1:" + os.Args[1]).CreateSession()
	must(err)
	defer session.Close()
	must(session.Query("CREATE KEYSPACE go WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}").Exec())
	must(session.Query("CREATE TABLE go.t (p int, c int, sizes map<text, int>, PRIMARY KEY (p, c))").Exec())

	batch := session.NewBatch(gocql.LoggedBatch)
	for c := 0; c < 25; c++ {
		batch.Query("INSERT INTO go.t (p, c, sizes) VALUES (?, ?, ?)", 1, c, map[string]int{"c": c})
	}
	must(session.ExecuteBatch(batch))

	pages := session.Query("SELECT sizes FROM go.t WHERE p = ?", 1).PageSize(10).Iter()
	if pages.NumRows() != 10 {
		log.Fatalf("The first page has %d rows.", pages.NumRows())
	}
	rows := 0
	for sizes := map[string]int{}; pages.Scan(&sizes) && sizes["c"] == rows; {
		rows++
	}
	must(pages.Close())
	if rows != 25 {
		log.Fatalf("%d rows came in order.", rows)
	}

	keyspace, err := session.KeyspaceMetadata("go")
	must(err)
	if key := keyspace.Tables["t"].ClusteringColumns; len(key) != 1 || key[0].Name != "c" {
		log.Fatalf("The clustering columns are %v.", key)
	}
	must(session.Query("DROP KEYSPACE go").Exec())
}
