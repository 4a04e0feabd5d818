-- A ledger, written by someone who knows SQL and is learning CQL.
CREATE KEYSPACE bank WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1} AND durable_writes = false;
--> ok
USE bank;
--> ok
create table Accounts (iban varchar primary key, Holder text, balance decimal, opened date, frozen_at timestamp, limits map<text,decimal>);
--> ok
create table ledger (iban text, posted timestamp, seq smallint, amount decimal, memo text, balance decimal static, primary key ((iban), posted, seq)) with clustering order by (posted desc, seq asc) and comment='Money in & out';
--> ok
create table branch (id int not null primary key, name text);
--> refused: syntax
create table branch (id int primary key, name varchar(40));
--> refused: syntax
create table branch (id integer primary key, name text);
--> refused: invalid
create table branch (id int primary key, name text default 'x');
--> refused: syntax
create table branch (id int, name text, primary key (id), unique (name));
--> refused: syntax
create table branch (id int, name text, primary key (id),);
--> ok
create table branch (id int primary key, order int);
--> refused: syntax
create table teller (id int primary key, user text, key text, type text, value text, date date, time time, count int, ttl int, role text, password text);
--> ok
insert into teller (id, user, key, type, value, date, time, count, ttl, role, password) values (1, 'u', 'k', 't', 'v', '2024-02-29', '09:00:00', 3, 4, 'r', 'p');
--> ok
select count, ttl, ttl(ttl), count(count), date, time from teller;
--> count int | ttl int | ttl(ttl) int | system.count(count) bigint | date date | time time
--> 3 | 4 | null | 1 | 2024-02-29 | 09:00
--> (live rows 1, tombstones 0)
select count(*) as count, max(date) as date from teller where id = 1;
--> count bigint | date date
--> 1 | 2024-02-29
--> (live rows 1, tombstones 0)
insert into accounts values ('DE01', 'Ana', 10, '2020-01-01', null, {});
--> refused: syntax
insert into accounts (iban, holder) values ('DE01', 'Ana'), ('DE02', 'Bo');
--> refused: syntax
insert into accounts (iban, holder, balance, opened) values ('DE01', "Ana", 10, '2020-01-01');
--> refused: syntax
insert into accounts (iban, holder, balance, opened) values ('DE01', 'Ana O''Neil', 1000.50, '2020-01-31') if not exists;
--> [applied] boolean
--> true
insert into accounts (iban, holder, balance, opened) values ('DE02', $$Bo's$$, '12.5', '2020-01-01');
--> refused: invalid
insert into accounts (iban, holder, balance, opened) values ('DE02', $$Bo's$$, 1.25e1, '2020-1-1');
--> refused: invalid
insert into accounts (iban, holder, balance, opened) values ('DE02', $$Bo's$$, 1.25e1, '2020-01-01 10:00:00');
--> refused: invalid
insert into accounts (iban, holder, balance, opened) values ('DE02', $$Bo's$$, .5, '2020-01-01');
--> refused: syntax
insert into accounts (iban, holder, balance, opened) values ('DE02', $$Bo's$$, +5, '2020-01-01');
--> refused: syntax
insert into accounts (iban, holder, balance, opened) values ('DE02', $$Bo's$$, 5., '2020-01-01');
--> ok
insert into accounts (iban, holder, balance, opened) values ('DE03', 'Çelik', -0.00, toDate('2021-06-30T23:59:59-0200'));
--> ok
insert into accounts (iban, holder, balance, opened) values ('DE03', 'Çelik', -0.00, toDate((timestamp) '2021-06-30T23:59:59-0200'));
--> ok
insert into accounts (iban, holder, balance, opened) values ('DE01', 'Other', 0, '2022-01-01') if not exists;
--> [applied] boolean | iban text | balance decimal | frozen_at timestamp | holder text | limits map<text, decimal> | opened date
--> false | 'DE01' | 1000.50 | null | 'Ana O''Neil' | null | 2020-01-31
update accounts set balance = balance - 100 where iban = 'DE01';
--> refused: invalid
update accounts set balance = 900.50 where iban = 'DE01' if balance = 1000.5;
--> [applied] boolean
--> true
update accounts set balance = 800.50 where iban = 'DE01' if balance >= 1000 and frozen_at = null;
--> [applied] boolean | balance decimal | frozen_at timestamp
--> false | 900.50 | null
update accounts set balance = 800.50 where iban = 'DE01' if frozen_at is null;
--> refused: syntax
update accounts set limits['day'] = 500, limits['month'] = 5e3 where iban = 'DE01' if exists;
--> [applied] boolean
--> true
update accounts set limits = limits + {'week': 1500.00} where iban in ('DE01', 'DE02');
--> ok
update accounts set limits = limits - {'month'} where iban = 'DE01' if limits['day'] in (100, 500);
--> [applied] boolean
--> true
update accounts set holder = 'x';
--> refused: syntax
update accounts set iban = 'DE09' where iban = 'DE01';
--> refused: invalid
update accounts set holder = upper(holder) where iban = 'DE01';
--> refused: syntax
select * from accounts;
--> iban text | balance decimal | frozen_at timestamp | holder text | limits map<text, decimal> | opened date
--> 'DE02' | 5 | null | 'Bo''s' | {'week': 1500.00} | 2020-01-01
--> 'DE03' | 0.00 | null | 'Çelik' | null | 2021-07-01
--> 'DE01' | 900.50 | null | 'Ana O''Neil' | {'day': 500, 'week': 1500.00} | 2020-01-31
--> (live rows 3, tombstones 1)
select a.iban from accounts a;
--> refused: syntax
select accounts.iban from accounts;
--> refused: invalid
select * from accounts where holder like 'A%' allow filtering;
--> refused: invalid
select * from accounts where balance between 1 and 1000 allow filtering;
--> refused: syntax
select * from accounts where iban = 'DE01' or iban = 'DE02';
--> refused: syntax
select * from accounts where iban != 'DE01' allow filtering;
--> refused: invalid
select * from accounts where iban <> 'DE01';
--> refused: syntax
select * from accounts where iban not in ('DE01');
--> refused: syntax
select * from accounts where (iban = 'DE01');
--> iban text | balance decimal | frozen_at timestamp | holder text | limits map<text, decimal> | opened date
--> 'DE01' | 900.50 | null | 'Ana O''Neil' | {'day': 500, 'week': 1500.00} | 2020-01-31
--> (live rows 1, tombstones 1)
select * from accounts where (iban = 'DE01' and balance > 0) allow filtering;
--> refused: syntax
select * from accounts where (iban = 'DE01') and (balance > 0) allow filtering;
--> iban text | balance decimal | frozen_at timestamp | holder text | limits map<text, decimal> | opened date
--> 'DE01' | 900.50 | null | 'Ana O''Neil' | {'day': 500, 'week': 1500.00} | 2020-01-31
--> (live rows 1, tombstones 1)
select * from accounts where 1 = 1;
--> refused: syntax
select * from accounts where frozen_at is not null allow filtering;
--> refused: invalid
select * from accounts where frozen_at = null allow filtering;
--> refused: invalid
select * from accounts where iban > 'DE01' allow filtering;
--> iban text | balance decimal | frozen_at timestamp | holder text | limits map<text, decimal> | opened date
--> 'DE02' | 5 | null | 'Bo''s' | {'week': 1500.00} | 2020-01-01
--> 'DE03' | 0.00 | null | 'Çelik' | null | 2021-07-01
--> (live rows 3, tombstones 1)
select * from accounts order by balance desc;
--> refused: invalid
select * from accounts limit 1 offset 1;
--> refused: syntax
select * from accounts limit 1, 1;
--> refused: syntax
select top 1 * from accounts;
--> refused: syntax
select *, balance from accounts;
--> refused: syntax
select distinct holder from accounts;
--> refused: invalid
select count(distinct holder) from accounts;
--> refused: syntax
select count(1), sum(balance), avg(balance), min(opened), max(holder) from accounts;
--> count bigint | system.sum(balance) decimal | system.avg(balance) decimal | system.min(opened) date | system.max(holder) text
--> 3 | 905.50 | 301.83 | 2020-01-01 | 'Çelik'
--> (live rows 3, tombstones 1)
select iban, balance * 1.19 as gross, balance / 3, -balance, balance % 7 from accounts where iban = 'DE01';
--> iban text | gross decimal | balance / 3 decimal | -balance decimal | balance % 7 decimal
--> 'DE01' | 1071.5950 | 300.16666666666666666666666666666667 | -900.50 | 4.50
--> (live rows 1, tombstones 1)
select round(balance), abs(balance), cast(balance as int), cast(balance as text), cast(opened as timestamp) from accounts where iban = 'DE01';
--> system.round(balance) decimal | system.abs(balance) decimal | cast(balance as int) int | cast(balance as text) text | cast(opened as timestamp) timestamp
--> 901 | 900.50 | 900 | '900.50' | 2020-01-31T00:00:00Z
--> (live rows 1, tombstones 1)
select round(balance, 2) from accounts;
--> refused: invalid
select opened + 1mo, opened - 1y, opened + 30d from accounts where iban = 'DE01';
--> opened + 1mo date | opened - 1y date | opened + 30d date
--> 2020-02-29 | 2019-01-31 | 2020-03-01
--> (live rows 1, tombstones 1)
select opened + 1h from accounts where iban = 'DE01';
--> refused: failed
select opened + 1 from accounts where iban = 'DE01';
--> refused: invalid
select holder + '!' from accounts where iban = 'DE01';
--> holder + '!' text
--> 'Ana O''Neil!'
--> (live rows 1, tombstones 1)
select holder || '!' from accounts;
--> refused: syntax
select 1 from accounts;
--> refused: invalid
select (int) 1 as one, (text) 'a' from accounts limit 1;
--> one int | (text)'a' text
--> 1 | 'a'
--> (live rows 1, tombstones 0)
select coalesce(holder, 'x') from accounts;
--> refused: invalid
select iban as "IBAN", holder "Name" from accounts;
--> refused: syntax
select iban as "IBAN", limits['day'] as daily, limits['a'..'e'] from accounts where iban = 'DE01';
--> IBAN text | daily decimal | limits['a'..'e'] map<text, decimal>
--> 'DE01' | 500 | {'day': 500}
--> (live rows 1, tombstones 1)
select map_keys(limits), collection_sum(map_values(limits)), collection_avg(map_values(limits)), collection_count(limits) from accounts;
--> system.map_keys(limits) set<text> | system.collection_sum(system.map_values(limits)) decimal | system.collection_avg(system.map_values(limits)) decimal | system.collection_count(limits) int
--> {'week'} | 1500.00 | 1500.00 | 1
--> null | null | null | null
--> {'day', 'week'} | 2000.00 | 1000.00 | 2
--> (live rows 3, tombstones 1)
begin batch
  update ledger set balance = 100 where iban = 'DE01' if balance = null;
  insert into ledger (iban, posted, seq, amount, memo) values ('DE01', '2024-03-01', 1, 100, 'opening');
apply batch;
--> [applied] boolean
--> true
begin batch
  update ledger set balance = 70.10 where iban = 'DE01' if balance = 100.00
  insert into ledger (iban, posted, seq, amount, memo) values ('DE01', '2024-03-02 08:15', 1, -29.90, 'books') if not exists
apply batch;
--> [applied] boolean
--> true
begin batch
  update ledger set balance = 40.20 where iban = 'DE01' if balance = 100.00;
  insert into ledger (iban, posted, seq, amount, memo) values ('DE01', '2024-03-02 08:15', 1, -29.90, 'books') if not exists;
apply batch;
--> [applied] boolean | iban text | posted timestamp | seq smallint | balance decimal | amount decimal | memo text
--> false | 'DE01' | 2024-03-02T08:15:00Z | 1 | 70.10 | -29.90 | 'books'
begin batch
  update ledger set balance = 1 where iban = 'DE01' if balance = 70.10;
  update ledger set balance = 1 where iban = 'DE02';
apply batch;
--> refused: invalid
insert into ledger (iban, posted, seq, amount) values ('DE01', '2024-03-02T08:15:00.000Z', 2, -5);
--> ok
insert into ledger (iban, posted, seq, amount) values ('DE01', '2024-04-01 00:00:00+02:00', 1, 2500);
--> ok
insert into ledger (iban, posted, seq, amount) values ('DE01', '2024-04-03 12:00:00 UTC', 1, -800);
--> ok
insert into ledger (iban, posted, seq, amount) values ('DE01', '2024-04-04 12:00:00.123456', 1, -1);
--> ok
insert into ledger (iban, posted, seq, amount) values ('DE01', '04/05/2024', 1, -1);
--> refused: invalid
insert into ledger (iban, posted, seq, amount) values ('DE01', 1712345678, 1, -1);
--> ok
insert into ledger (iban, posted, seq, amount) values ('DE01', '2024-04-05', 40000, -1);
--> refused: invalid
select * from ledger where iban = 'DE01';
--> iban text | posted timestamp | seq smallint | balance decimal | amount decimal | memo text
--> 'DE01' | 2024-04-04T12:00:00.123Z | 1 | 70.10 | -1 | null
--> 'DE01' | 2024-04-03T12:00:00Z | 1 | 70.10 | -800 | null
--> 'DE01' | 2024-03-31T22:00:00Z | 1 | 70.10 | 2500 | null
--> 'DE01' | 2024-03-02T08:15:00Z | 1 | 70.10 | -29.90 | 'books'
--> 'DE01' | 2024-03-02T08:15:00Z | 2 | 70.10 | -5 | null
--> 'DE01' | 2024-03-01T00:00:00Z | 1 | 70.10 | 100 | 'opening'
--> 'DE01' | 1970-01-20T19:39:05.678Z | 1 | 70.10 | -1 | null
--> (live rows 8, tombstones 0)
select sum(amount), count(memo), balance from ledger where iban = 'DE01' and posted >= '2024-03-01' and posted < '2024-03-01' + 1mo;
--> system.sum(amount) decimal | system.count(memo) bigint | balance decimal
--> 2565.10 | 2 | 70.10
--> (live rows 5, tombstones 0)
select floor(posted, 1mo) as month, sum(amount) from ledger where iban = 'DE01' group by floor(posted, 1mo);
--> month timestamp | system.sum(amount) decimal
--> 2024-04-01T00:00:00Z | -801
--> 2024-03-01T00:00:00Z | 2565.10
--> 1970-01-01T00:00:00Z | -1
--> (live rows 8, tombstones 0)
select floor(posted, 1mo) as month, sum(amount) from ledger where iban = 'DE01' group by month;
--> refused: invalid
select floor(posted, 7d, '2024-01-01'), count(*) from ledger group by iban, floor(posted, 7d, '2024-01-01');
--> crashed
select toDate(posted), sum(amount) from ledger where iban = 'DE01' group by toDate(posted);
--> system.todate(posted) date | system.sum(amount) decimal
--> 2024-04-04 | -1
--> 2024-04-03 | -800
--> 2024-03-31 | 2500
--> 2024-03-02 | -34.90
--> 2024-03-01 | 100
--> 1970-01-20 | -1
--> (live rows 8, tombstones 0)
select iban, sum(amount) from ledger group by iban having sum(amount) > 0;
--> refused: syntax
select iban, sum(amount) from ledger group by 1;
--> crashed
select memo, sum(amount) from ledger group by memo;
--> refused: invalid
select posted, seq from ledger where iban = 'DE01' order by posted asc, seq desc limit 3;
--> posted timestamp | seq smallint
--> 1970-01-20T19:39:05.678Z | 1
--> 2024-03-01T00:00:00Z | 1
--> 2024-03-02T08:15:00Z | 2
--> (live rows 4, tombstones 0)
select posted, seq from ledger where iban = 'DE01' order by posted asc, seq asc;
--> refused: invalid
select posted, seq from ledger where iban = 'DE01' and (posted, seq) < ('2024-03-02 08:15', 2) limit 2;
--> posted timestamp | seq smallint
--> 2024-03-02T08:15:00Z | 1
--> 2024-03-01T00:00:00Z | 1
--> (live rows 3, tombstones 0)
select * from ledger where iban = 'DE01' and toDate(posted) = '2024-03-02';
--> refused: syntax
select * from ledger where iban in (select iban from accounts);
--> refused: syntax
select * from ledger join accounts on ledger.iban = accounts.iban;
--> refused: syntax
select * from ledger where iban = 'DE01' allow filtering limit 1;
--> refused: syntax
select distinct iban, balance from ledger;
--> iban text | balance decimal
--> 'DE01' | 70.10
--> (live rows 2, tombstones 0)
delete * from ledger where iban = 'DE01';
--> refused: syntax
delete from ledger;
--> refused: syntax
delete from ledger where iban = 'DE01' and amount < 0;
--> refused: invalid
delete from ledger where iban = 'DE01' and posted < '2024-03-02' if exists;
--> refused: invalid
delete from ledger where iban = 'DE01' and posted < '2024-03-02';
--> ok
delete memo from ledger where iban = 'DE01' and posted = '2024-03-02 08:15' and seq in (1, 2);
--> ok
select json posted, amount, memo, balance from ledger where iban = 'DE01';
--> [json] text
--> '{"posted": "2024-04-04 12:00:00.123Z", "amount": -1, "memo": null, "balance": 70.10}'
--> '{"posted": "2024-04-03 12:00:00.000Z", "amount": -800, "memo": null, "balance": 70.10}'
--> '{"posted": "2024-03-31 22:00:00.000Z", "amount": 2500, "memo": null, "balance": 70.10}'
--> '{"posted": "2024-03-02 08:15:00.000Z", "amount": -29.90, "memo": null, "balance": 70.10}'
--> '{"posted": "2024-03-02 08:15:00.000Z", "amount": -5, "memo": null, "balance": 70.10}'
--> (live rows 6, tombstones 4)
alter table accounts add column email text;
--> refused: syntax
alter table accounts add email text;
--> ok
alter table accounts alter email type varchar;
--> refused: invalid
alter table accounts modify email int;
--> refused: syntax
alter table accounts rename email to mail;
--> refused: invalid
alter table accounts rename to clients;
--> refused: syntax
alter table accounts drop column email;
--> refused: syntax
alter table accounts drop email;
--> ok
alter table accounts add email int;
--> refused: invalid
alter table accounts add primary key (holder);
--> refused: syntax
create unique index on accounts (holder);
--> refused: syntax
create index on accounts (holder, opened);
--> refused: invalid
create view rich as select * from accounts;
--> refused: syntax
create database other;
--> refused: syntax
show tables;
--> refused: syntax
truncate table ledger;
--> ok
select count(*) from ledger;
--> count bigint
--> 0
--> (live rows 0, tombstones 0)
drop table if exists ledger, accounts;
--> refused: syntax
drop table ledger cascade;
--> refused: syntax
commit;
--> refused: syntax
