CREATE KEYSPACE astra WITH replication = {'class': 'NetworkTopologyStrategy', 'datacenter1': 1};
USE astra;
CREATE TABLE recipes (id int PRIMARY KEY, cuisine text, method text, v vector<float, 3>);
CREATE CUSTOM INDEX recipes_method ON recipes (method) USING 'StorageAttachedIndex' WITH OPTIONS = {'index_analyzer': 'english'};
CREATE CUSTOM INDEX recipes_v ON recipes (v) USING 'StorageAttachedIndex' WITH OPTIONS = {'similarity_function': 'dot_product', 'source_model': 'other'};
SELECT id FROM recipes WHERE method : 'braise' LIMIT 5;
SELECT id FROM recipes ORDER BY v ANN OF [0.1, 0.2, 0.3] LIMIT 5;
