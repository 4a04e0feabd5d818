CREATE KEYSPACE shop WITH replication = {'class': 'NetworkTopologyStrategy', 'east': 3};
CREATE TABLE shop.orders (customer text, id int, PRIMARY KEY (customer, id));
