SELECT * FROM app.events;
SELECT * FROM app.latest;
