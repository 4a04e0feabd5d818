CREATE TABLE m.pulse (dev int, at timestamp, bpm int, PRIMARY KEY (dev, at));
ALTER TABLE m.pulse WITH default_time_to_live = 3600;
