CREATE KEYSPACE idx WITH replication = {'class': 'NetworkTopologyStrategy', 'datacenter1': 1};
USE idx;
CREATE TABLE manuals (shelf int, id int, lang text, PRIMARY KEY (shelf, id));
CREATE TABLE leaflets (shelf int, id int, lang text, PRIMARY KEY (shelf, id));
CREATE INDEX IF NOT EXISTS by_lang ON manuals (lang) USING 'sai';
CREATE INDEX IF NOT EXISTS by_lang ON leaflets (lang) USING 'sai';
CREATE TABLE IF NOT EXISTS manuals (shelf int, id int, lang text, pages int, PRIMARY KEY (shelf, id)) WITH default_time_to_live = 600;
