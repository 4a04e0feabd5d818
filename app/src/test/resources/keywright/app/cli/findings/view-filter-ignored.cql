CREATE KEYSPACE mvn WITH replication = {'class': 'NetworkTopologyStrategy', 'datacenter1': 1};
USE mvn;
CREATE TABLE parcels (id int PRIMARY KEY, depot text, signed_by text);
CREATE MATERIALIZED VIEW signed_parcels AS SELECT * FROM parcels WHERE depot IS NOT NULL AND id IS NOT NULL AND signed_by IS NOT NULL PRIMARY KEY (depot, id);
INSERT INTO parcels (id, depot) VALUES (1, 'north');
SELECT * FROM signed_parcels WHERE depot = 'north';
