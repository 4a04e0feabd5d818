// The Node.js driver, with its default settings, connects, pages, batches and reads metadata. Takes the port.
const assert = require('node:assert/strict');
const { Client } = require('cassandra-driver');

async function check(client) {
  await client.execute("CREATE KEYSPACE node WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}");
  await client.execute('CREATE TYPE node.place (city text, zip int)');
  await client.execute('CREATE TABLE node.t (p int, c int, v vector<float, 2>, home frozen<place>, PRIMARY KEY (p, c))');

  const numbers = [...Array(25).keys()];
  const query = 'INSERT INTO node.t (p, c, v, home) VALUES (?, ?, ?, ?)';
  const writes = numbers.map(c => ({ query, params: [1, c, new Float32Array([c, 0.5]), { city: 'Bern', zip: c }] }));
  await client.batch(writes, { prepare: true });

  const pages = await client.execute('SELECT * FROM node.t WHERE p = :p', { p: 1 }, { prepare: true, fetchSize: 10 });
  assert.equal(pages.rows.length, 10);
  const zips = [];
  for await (const row of pages) {
    assert.deepEqual([...row.v], [row.c, 0.5]);
    zips.push(row.home.zip);
  }
  assert.deepEqual(zips, numbers);

  const table = await client.metadata.getTable('node', 't');
  assert.deepEqual(table.clusteringKeys.map(column => column.name), ['c']);
  assert.equal(client.getReplicas('node', Buffer.from('key')).length, 1);
  await client.execute('DROP KEYSPACE node');
}

const client = new Client({ contactPoints: [`127.0.0.1:${process.argv[2]}`], localDataCenter: 'datacenter1' });
check(client).finally(() => client.shutdown());
