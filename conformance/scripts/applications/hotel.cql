-- Hotel bookings, with the slips of someone who comes from SQL.
CREATE KEYSPACE hotel WITH replication={'class':'SimpleStrategy','replication_factor':3};
--> ok
ALTER KEYSPACE hotel WITH replication={'class':'SimpleStrategy','replication_factor':1};
--> ok
CREATE TYPE hotel.address (street text, city text, "postalCode" text, geo tuple<float, float>);
--> ok
CREATE TABLE hotel.hotels (id text PRIMARY KEY, name text, address frozen<hotel.address>, billing hotel.address, pois set<text>, stars tinyint, opened date) WITH comment = 'Q2. Find a hotel';
--> ok
CREATE TABLE hotel.rooms_by_date (hotel text, date date, room smallint, free boolean, rate decimal, currency text STATIC, PRIMARY KEY ((hotel), date, room)) WITH CLUSTERING ORDER BY (date ASC);
--> ok
CREATE TABLE hotel.guests (last text, id uuid, emails set<text>, phones list<text>, stays map<date, frozen<list<smallint>>>, PRIMARY KEY ((last), id));
--> ok
USE Hotel;
--> ok
insert into hotels (id, name, address, billing, pois, stars, opened) values ('AZ1', 'Dune Inn', {street: '1 Sand Rd', city: 'Yuma', "postalCode": '85364', geo: (32.69, -114.62)}, {city: 'Tempe'}, {'River', 'Museum'}, 3, '1998-10-01');
--> ok
insert into hotels (id, name, address) values ('NY2', 'Pier Hotel', {street: '2 Dock St', postalCode: '10001'});
--> refused: invalid
insert into hotels (id, name, stars) values ('NY2', 'Pier Hotel', 300);
--> refused: invalid
insert into hotels (id, name, stars, opened) values ('NY2', 'Pier Hotel', 5, '2021-02-29');
--> refused: invalid
insert into hotels (id, name, stars, opened) values ('NY2', 'Pier Hotel', 5, 20210228);
--> ok
insert into hotels (id, name, stars, opened) values ('NY3', 'Loft', 4.0, '2021-02-28');
--> refused: invalid
insert into hotels (id, name) values (NULL, 'Nameless');
--> refused: invalid
insert into hotels (id, name) values ('', 'Nameless');
--> refused: invalid
insert into hotels (name) values ('Nameless');
--> refused: invalid
insert into hotels (id, name, name) values ('X', 'a', 'b');
--> refused: invalid
insert into hotels (id, billing.city) values ('X', 'Rome');
--> refused: syntax
insert into hotels (id, name) select id, name from hotels;
--> refused: syntax
update hotels set billing.street = '9 Mill Ave', billing."postalCode" = '85281' where id = 'AZ1';
--> ok
update hotels set billing = billing + {city: 'Mesa'} where id = 'AZ1';
--> refused: invalid
update hotels set billing.geo = (1, 2) where id = 'AZ1' if billing.city = 'Tempe';
--> [applied] boolean
--> true
update hotels set stars = 4 where id = 'AZ1' if address.city in ('Yuma', 'Mesa') and pois contains 'River';
--> [applied] boolean
--> true
delete billing.geo, pois['River'] from hotels where id = 'AZ1';
--> ok
delete address.geo from hotels where id = 'AZ1';
--> refused: invalid
select id, address.geo, address."postalCode", billing, opened from hotels;
--> id text | address.geo tuple<float, float> | address.postalCode text | billing address | opened date
--> 'NY2' | null | null | null | -5822307-03-13
--> 'AZ1' | (32.69, -114.62) | '85364' | {street: '9 Mill Ave', city: 'Tempe', "postalCode": '85281', geo: null} | 1998-10-01
--> (live rows 2, tombstones 2)
select ttl(billing.city), ttl(billing), ttl(address), ttl(pois) from hotels where id = 'AZ1';
--> ttl(billing.city) int | ttl(billing) list<int> | ttl(address) int | ttl(pois) list<int>
--> null | [null, null, null, null] | null | [null]
--> (live rows 1, tombstones 2)
select json id, address, billing."postalCode" from hotels where id = 'AZ1';
--> [json] text
--> '{"id": "AZ1", "address": {"street": "1 Sand Rd", "city": "Yuma", "\\"postalCode\\"": "85364", "geo": [32.69, -114.62]}, "\\"billing.postalCode\\"": "85281"}'
--> (live rows 1, tombstones 2)
select top 1 * from hotels;
--> refused: syntax
select * from hotels h join guests g on h.id = g.last;
--> refused: syntax
select * from hotels, guests;
--> refused: syntax
select * from hotels where id = (select id from hotels);
--> refused: syntax
select * from hotels where id in ();
--> id text | address address | billing address | name text | opened date | pois set<text> | stars tinyint
--> (live rows 0, tombstones 0)
select id from hotels where id in ('NY2', 'AZ1', 'NY2') limit 1;
--> id text
--> 'AZ1'
--> (live rows 2, tombstones 2)
select id from hotels where id > 'B';
--> refused: invalid
select id from hotels where id > 'B' allow filtering;
--> id text
--> 'NY2'
--> (live rows 2, tombstones 2)
select id from hotels where token(id) > token('AZ1');
--> id text
--> (live rows 0, tombstones 0)
select id from hotels where token(id) > 'AZ1';
--> refused: invalid
select id from hotels where 'AZ1' = id;
--> refused: syntax
select id from hotels where 1 = 1;
--> refused: syntax
select id from hotels where id == 'AZ1';
--> refused: syntax
select id from hotels where id = AZ1;
--> refused: syntax
select id from hotels where not stars = 3 allow filtering;
--> refused: syntax
select id from hotels where stars = stars allow filtering;
--> refused: syntax
select id from hotels where stars > 2 + 1 allow filtering;
--> id text
--> 'NY2'
--> 'AZ1'
--> (live rows 2, tombstones 2)
select id from hotels where stars + 1 > 4 allow filtering;
--> refused: syntax
select id from hotels where pois = {'Museum'} allow filtering;
--> refused: invalid
select upper(name) from hotels;
--> refused: invalid
select name || '!' from hotels;
--> refused: syntax
select name + '!' from hotels;
--> name + '!' text
--> 'Pier Hotel!'
--> 'Dune Inn!'
--> (live rows 2, tombstones 2)
select name + ' (' + id + ')' as label from hotels;
--> label text
--> 'Pier Hotel (NY2)'
--> 'Dune Inn (AZ1)'
--> (live rows 2, tombstones 2)
select case when stars > 3 then 'good' end from hotels;
--> refused: syntax
select stars > 3 from hotels;
--> refused: syntax
select count() from hotels;
--> refused: invalid
select count(1), count(stars), max(opened) from hotels;
--> count bigint | system.count(stars) bigint | system.max(opened) date
--> 2 | 2 | 1998-10-01
--> (live rows 2, tombstones 2)
select sum(stars) * 1.0 / count(stars) from hotels;
--> system.sum(stars) * 1.0 / system.count(stars) double
--> 4.5
--> (live rows 2, tombstones 2)
select avg(stars), avg(cast(stars as decimal)) from hotels;
--> system.avg(stars) tinyint | system.avg(cast(stars as decimal)) decimal
--> 4 | 5
--> (live rows 2, tombstones 2)
select id name from hotels;
--> refused: syntax
select id as select from hotels;
--> refused: syntax
select id as "select", id as "select" from hotels;
--> select text | select text
--> 'NY2' | 'NY2'
--> 'AZ1' | 'AZ1'
--> (live rows 2, tombstones 2)
select `id` from hotels;
--> refused: syntax
select * from hotels limit 1, 2;
--> refused: syntax
select * from hotels limit 0;
--> refused: invalid
select * from hotels for update;
--> refused: syntax
explain select * from hotels;
--> refused: syntax
begin unlogged batch using timestamp 1000
  insert into rooms_by_date (hotel, date, room, free, rate) values ('AZ1', '2025-03-01', 101, true, 89.00);
  insert into rooms_by_date (hotel, date, room, free, rate) values ('AZ1', '2025-03-01', 102, false, 99.50);
  insert into rooms_by_date (hotel, date, room, free, rate) values ('AZ1', '2025-03-02', 101, true, 89);
  insert into rooms_by_date (hotel, date, room, free, rate) values ('AZ1', '2025-03-03', 101, true, 120);
  insert into rooms_by_date (hotel, currency) values ('AZ1', 'USD');
  insert into rooms_by_date (hotel, currency) values ('NY2', 'USD');
apply batch;
--> ok
select * from rooms_by_date;
--> hotel text | date date | room smallint | currency text | free boolean | rate decimal
--> 'NY2' | null | null | 'USD' | null | null
--> 'AZ1' | 2025-03-01 | 101 | 'USD' | true | 89.00
--> 'AZ1' | 2025-03-01 | 102 | 'USD' | false | 99.50
--> 'AZ1' | 2025-03-02 | 101 | 'USD' | true | 89
--> 'AZ1' | 2025-03-03 | 101 | 'USD' | true | 120
--> (live rows 6, tombstones 0)
select date, room from rooms_by_date where hotel = 'AZ1' and date > '2025-03-01' and date <= '2025-03-03';
--> date date | room smallint
--> 2025-03-02 | 101
--> 2025-03-03 | 101
--> (live rows 3, tombstones 0)
select date, room from rooms_by_date where hotel = 'AZ1' and (date, room) > ('2025-03-01', 101) limit 2;
--> date date | room smallint
--> 2025-03-01 | 102
--> 2025-03-02 | 101
--> (live rows 3, tombstones 0)
select date, room from rooms_by_date where hotel = 'AZ1' and room = 101;
--> refused: invalid
select date, room from rooms_by_date where hotel = 'AZ1' and room = 101 allow filtering;
--> date date | room smallint
--> 2025-03-01 | 101
--> 2025-03-02 | 101
--> 2025-03-03 | 101
--> (live rows 5, tombstones 0)
select date, room from rooms_by_date where hotel = 'AZ1' and date > '2025-03-01' and room = 101;
--> refused: invalid
select date, room from rooms_by_date where hotel = 'AZ1' order by room;
--> refused: invalid
select date, room from rooms_by_date where hotel = 'AZ1' and date = '2025-03-01' order by room desc;
--> date date | room smallint
--> 2025-03-01 | 102
--> 2025-03-01 | 101
--> (live rows 3, tombstones 0)
select date, room from rooms_by_date where hotel = 'AZ1' order by date desc, room asc;
--> refused: invalid
select date, room from rooms_by_date where hotel = 'AZ1' order by 1;
--> refused: syntax
select date, min(rate), max(rate), avg(rate), count(*) from rooms_by_date where hotel = 'AZ1' group by date order by date desc limit 2;
--> date date | system.min(rate) decimal | system.max(rate) decimal | system.avg(rate) decimal | count bigint
--> 2025-03-03 | 120 | 120 | 120 | 1
--> 2025-03-02 | 89 | 89 | 89 | 1
--> (live rows 4, tombstones 0)
select hotel, currency, count(room) from rooms_by_date group by hotel;
--> hotel text | currency text | system.count(room) bigint
--> 'NY2' | 'USD' | 0
--> 'AZ1' | 'USD' | 4
--> (live rows 6, tombstones 0)
select distinct hotel, currency from rooms_by_date where currency = 'USD' allow filtering;
--> hotel text | currency text
--> 'NY2' | 'USD'
--> 'AZ1' | 'USD'
--> (live rows 3, tombstones 0)
select distinct date from rooms_by_date where hotel = 'AZ1';
--> refused: invalid
select distinct count(*) from rooms_by_date;
--> refused: invalid
select distinct count(hotel) from rooms_by_date;
--> system.count(hotel) bigint
--> 2
--> (live rows 3, tombstones 0)
select writetime(currency), maxwritetime(rate), writetime(rate) / 1000 from rooms_by_date where hotel = 'AZ1' limit 1;
--> writetime(currency) bigint | maxwritetime(rate) bigint | writetime(rate) / 1000 bigint
--> 1000 | 1000 | 1
--> (live rows 2, tombstones 0)
select toTimestamp(writetime(rate) / 1000) from rooms_by_date where hotel = 'AZ1' limit 1;
--> refused: invalid
select toTimestamp(minTimeuuid(writetime(rate) / 1000)) from rooms_by_date where hotel = 'AZ1' limit 1;
--> system.totimestamp(system.mintimeuuid(writetime(rate) / 1000)) timestamp
--> 1970-01-01T00:00:00.001Z
--> (live rows 2, tombstones 0)
select room from rooms_by_date where hotel = 'AZ1' and rate = 89 allow filtering;
--> room smallint
--> 101
--> 101
--> (live rows 4, tombstones 0)
create index rates on rooms_by_date (rate);
--> ok
-- @uncounted
select date from rooms_by_date where rate = 89;
--> date date
--> 2025-03-02
create index on rooms_by_date (free);
--> ok
create index on rooms_by_date (free);
--> refused: invalid
create index if not exists on rooms_by_date (free);
--> ok
-- @uncounted
select date, room from rooms_by_date where hotel = 'AZ1' and free = true and date >= '2025-03-02';
--> date date | room smallint
--> 2025-03-02 | 101
--> 2025-03-03 | 101
-- @uncounted
select date, room from rooms_by_date where free = false and rate > 90 allow filtering;
--> date date | room smallint
--> 2025-03-01 | 102
select date, room from rooms_by_date where rate > 90;
--> refused: invalid
select date, room from rooms_by_date where free = 1;
--> refused: invalid
select date, room from rooms_by_date where free = 'true';
--> refused: invalid
select date, room from rooms_by_date where free;
--> refused: syntax
update rooms_by_date set free = false where hotel = 'AZ1' and date = '2025-03-02';
--> refused: invalid
update rooms_by_date set free = false where hotel = 'AZ1' and date in ('2025-03-02', '2025-03-03') and room = 101;
--> ok
update rooms_by_date set free = false where hotel = 'AZ1' and (date, room) in (('2025-03-01', 101), ('2025-03-03', 101));
--> ok
begin batch
  update rooms_by_date set free = true where hotel = 'AZ1' and date = '2025-03-02' and room = 101 if free = false;
  update rooms_by_date set free = true where hotel = 'AZ1' and date = '2025-03-03' and room = 101 if free = true;
apply batch;
--> [applied] boolean | hotel text | date date | room smallint | free boolean
--> false | 'AZ1' | 2025-03-02 | 101 | false
--> false | 'AZ1' | 2025-03-03 | 101 | false
begin batch
  update rooms_by_date set free = true where hotel = 'AZ1' and date = '2025-03-02' and room = 101 if free = false;
  insert into guests (last, id) values ('Ito', 1b4d86f4-ccff-4256-a63d-45c905df2677);
apply batch;
--> refused: invalid
delete from rooms_by_date using timestamp 999 where hotel = 'AZ1';
--> ok
delete from rooms_by_date using timestamp 1000 where hotel = 'AZ1' and date = '2025-03-01';
--> ok
-- @uncounted
select * from rooms_by_date where hotel = 'AZ1';
--> hotel text | date date | room smallint | currency text | free boolean | rate decimal
--> 'AZ1' | 2025-03-01 | 101 | 'USD' | false | null
--> 'AZ1' | 2025-03-02 | 101 | 'USD' | false | 89
--> 'AZ1' | 2025-03-03 | 101 | 'USD' | false | 120
insert into guests (last, id, emails, phones, stays) values ('Ito', 1b4d86f4-ccff-4256-a63d-45c905df2677, {'b@example.org', 'a@example.org'}, ['2', '1', '2'], {'2025-03-01': [101, 102]});
--> ok
update guests set phones = phones - ['2'], emails = emails + {'c@example.org'} where last = 'Ito' and id = 1b4d86f4-ccff-4256-a63d-45c905df2677;
--> ok
update guests set phones[3] = 'x' where last = 'Ito' and id = 1b4d86f4-ccff-4256-a63d-45c905df2677;
--> refused: invalid
update guests using ttl 100 set stays['2025-04-01'] = [7] where last = 'Ito' and id = 1b4d86f4-ccff-4256-a63d-45c905df2677;
--> ok
update guests set stays = stays - {'2025-03-01': [101, 102]} where last = 'Ito' and id = 1b4d86f4-ccff-4256-a63d-45c905df2677;
--> refused: invalid
select ttl(stays), ttl(stays['2025-04-01']), stays['2025-03-15'..], phones, emails['a'..'c'] from guests;
--> ttl(stays) list<int> | ttl(stays['2025-04-01']) int | stays['2025-03-15'..] map<date, list<smallint>> | phones list<text> | emails['a'..'c'] set<text>
--> [null, 100] | 100 | {2025-04-01: [7]} | ['1'] | {'a@example.org', 'b@example.org'}
--> (live rows 1, tombstones 2)
select last from guests where stays contains [7] allow filtering;
--> last text
--> 'Ito'
--> (live rows 1, tombstones 2)
alter table guests add tags set<set<text>>;
--> refused: invalid
alter table guests add visits counter;
--> refused: invalid
alter table guests add vip boolean static;
--> ok
alter table hotels add vip boolean static;
--> refused: invalid
alter table guests modify phones set<text>;
--> refused: syntax
alter table guests drop last;
--> refused: invalid
alter table hotels drop billing;
--> refused: invalid
alter type address drop geo;
--> refused: syntax
alter type address alter city type varchar;
--> refused: invalid
drop keyspace hotel cascade;
--> refused: syntax
drop table if exists nowhere.nothing;
--> ok
truncate nowhere;
--> refused: invalid
