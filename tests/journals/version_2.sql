-- A version 2 database with a finished and a running game, a finished and a running party, and a
-- league of two seasons. Every release must open it. Never edit or regenerate this file.
PRAGMA application_id = 1299149928;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE appearances (
    player_id INTEGER NOT NULL, -- no foreign key: deleting a player must not visit every game
    finish INTEGER NOT NULL,
    PRIMARY KEY (player_id, finish)
) WITHOUT ROWID;
INSERT INTO "appearances" VALUES(1,1);
INSERT INTO "appearances" VALUES(2,1);
INSERT INTO "appearances" VALUES(3,2);
INSERT INTO "appearances" VALUES(3,5);
INSERT INTO "appearances" VALUES(3,7);
INSERT INTO "appearances" VALUES(3,9);
INSERT INTO "appearances" VALUES(4,2);
INSERT INTO "appearances" VALUES(4,4);
INSERT INTO "appearances" VALUES(4,6);
INSERT INTO "appearances" VALUES(4,8);
INSERT INTO "appearances" VALUES(5,3);
INSERT INTO "appearances" VALUES(5,5);
INSERT INTO "appearances" VALUES(5,6);
INSERT INTO "appearances" VALUES(5,8);
INSERT INTO "appearances" VALUES(6,3);
INSERT INTO "appearances" VALUES(6,4);
INSERT INTO "appearances" VALUES(6,7);
INSERT INTO "appearances" VALUES(6,9);
INSERT INTO "appearances" VALUES(7,3);
INSERT INTO "appearances" VALUES(7,5);
INSERT INTO "appearances" VALUES(7,6);
INSERT INTO "appearances" VALUES(7,9);
INSERT INTO "appearances" VALUES(10,9);
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    code TEXT NOT NULL,
    public INTEGER NOT NULL,
    host INTEGER NOT NULL,
    seats TEXT NOT NULL,
    finish INTEGER UNIQUE, -- 1 for the first game to finish; NULL while running
    ended_at INTEGER,
    totals TEXT
, settings TEXT NOT NULL DEFAULT '{}', party_id INTEGER);
INSERT INTO "games" VALUES(1,'lunch',1,0,'[{"name":"","player_id":1},{"name":"","player_id":2},{"name":"Visitor"},{"name":"","player_id":1,"program":true},{"name":"Dozy","level":"easy"}]',1,1768435200,'[11,23,13,14,0]','{"public":true,"single_round":true,"relaxed":false,"bot_level":"easy","party_minutes":20,"programs":true}',NULL);
INSERT INTO "games" VALUES(2,'lunch',0,0,'[{"name":"","player_id":5},{"name":"","player_id":7},{"name":"","player_id":6}]',3,1771113600,'[8,32,11]','{"public":false,"single_round":true,"relaxed":false,"bot_level":"easy","party_minutes":5,"programs":true}',1);
INSERT INTO "games" VALUES(3,'lunch',0,0,'[{"name":"p5"},{"name":"","player_id":3},{"name":"","player_id":4}]',2,1771113600,'[0,1,21]','{"public":false,"single_round":true,"relaxed":false,"bot_level":"easy","party_minutes":5,"programs":true}',1);
INSERT INTO "games" VALUES(4,'lunch',0,0,'[{"name":"","player_id":6},{"name":"","player_id":4},{"name":"p5"}]',4,1771113600,'[0,22,17]','{"public":false,"single_round":true,"relaxed":false,"bot_level":"easy","party_minutes":5,"programs":true}',1);
INSERT INTO "games" VALUES(5,'lunch',0,0,'[{"name":"","player_id":3},{"name":"","player_id":7},{"name":"","player_id":5}]',5,1771113600,'[0,12,16]','{"public":false,"single_round":true,"relaxed":false,"bot_level":"easy","party_minutes":5,"programs":true}',1);
INSERT INTO "games" VALUES(6,'lunch',0,0,'[{"name":"","player_id":6},{"name":"p5"},{"name":"","player_id":3}]',7,1771113600,'[0,37,14]','{"public":false,"single_round":true,"relaxed":false,"bot_level":"easy","party_minutes":5,"programs":true}',1);
INSERT INTO "games" VALUES(7,'lunch',0,0,'[{"name":"","player_id":4},{"name":"","player_id":5},{"name":"","player_id":7}]',6,1771113600,'[0,10,13]','{"public":false,"single_round":true,"relaxed":false,"bot_level":"easy","party_minutes":5,"programs":true}',1);
INSERT INTO "games" VALUES(8,'lamp',0,0,'[{"name":"","player_id":1},{"name":"","player_id":2},{"name":"","player_id":9,"level":"normal","leaver":{"name":"","player_id":8,"rejoin_digest":"left"}}]',NULL,NULL,NULL,'{"public":false,"single_round":false,"relaxed":true,"bot_level":"hard","party_minutes":30,"programs":false}',NULL);
INSERT INTO "games" VALUES(9,'lunch',0,0,'[{"name":"","player_id":10},{"name":"","player_id":3},{"name":"","player_id":6},{"name":"","player_id":7}]',9,1771113600,'[5,12,11,17]','{"public":false,"single_round":true,"relaxed":false,"bot_level":"easy","party_minutes":8,"programs":true}',2);
INSERT INTO "games" VALUES(10,'lunch',0,0,'[{"name":"","player_id":5},{"name":"","player_id":4},{"name":"p5"}]',8,1771113600,'[0,42,13]','{"public":false,"single_round":true,"relaxed":false,"bot_level":"easy","party_minutes":8,"programs":true}',2);
INSERT INTO "games" VALUES(11,'lunch',0,0,'[{"name":"","player_id":7},{"name":"","player_id":4},{"name":"","player_id":5},{"name":"","player_id":3}]',NULL,NULL,NULL,'{"public":false,"single_round":true,"relaxed":false,"bot_level":"easy","party_minutes":8,"programs":true}',2);
INSERT INTO "games" VALUES(12,'lunch',0,0,'[{"name":"p5","rejoin_digest":"8ac6c68e1de6e0932f87d13ea8d7387881fb9d4e369e638c74e26d2a92e62b82"},{"name":"","player_id":10},{"name":"","player_id":6}]',NULL,NULL,NULL,'{"public":false,"single_round":true,"relaxed":false,"bot_level":"easy","party_minutes":8,"programs":true}',2);
CREATE TABLE journal (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    batch INTEGER NOT NULL,
    events TEXT NOT NULL, -- JSON lines
    PRIMARY KEY (game_id, batch)
) WITHOUT ROWID;
INSERT INTO "journal" VALUES(8,1,'{"event":"game_started","at":0,"players":3,"rounds":3,"oldest":0,"options":{"turn_ms":60000,"gift_ms":32000,"scores_ms":60000,"rustle_ms":1600,"linger_ms":600,"too_late_ms":1000,"number_slip_ms":850,"action_slip_ms":1050,"moth_slip_ms":1250,"crowd_slip_ms":50,"swing_ms":600,"further_ms":100,"allowance_ms":1500,"keen_ms":400,"slap_ms":3000,"race_ms":2500,"race_slack_ms":150,"early_ms":500,"reflex_floor_ms":100,"false_start_ms":500,"lag_cap_ms":400,"photo_finish_ms":30,"rerun_ms":1500,"max_reruns":2,"speed":1.0,"tell":true}}
');
INSERT INTO "journal" VALUES(8,2,'{"event":"dealt","at":0,"round":1,"guard":0,"hands":[[[1,"mosquito"],[2,"cockroach"],[2,"mosquito"],[2,"number"],[2,"number"],[2,"spider"],[4,"number"],[5,"number"]],[[1,"number"],[2,"moth"],[2,"number"],[2,"number"],[3,"number"],[3,"spider"],[4,"number"],[5,"cockroach"]],[[1,"number"],[1,"number"],[1,"number"],[3,"number"],[4,"ant"],[4,"mosquito"],[4,"number"],[5,"number"]]],"top":[5,"number"],"stock":[[3,"moth"],[4,"moth"],[5,"number"],[4,"moth"],[3,"mosquito"],[3,"ant"],[5,"number"],[2,"number"],[3,"number"],[3,"number"],[4,"number"],[5,"number"],[1,"number"],[4,"cockroach"],[1,"number"],[2,"number"],[4,"number"],[5,"number"],[3,"number"],[1,"cockroach"],[3,"number"],[2,"number"],[1,"number"],[1,"ant"],[1,"spider"],[3,"number"],[5,"spider"],[1,"number"],[2,"number"],[1,"number"],[4,"number"],[3,"number"],[5,"number"],[3,"cockroach"],[5,"moth"],[5,"moth"],[5,"ant"],[3,"number"],[3,"moth"],[5,"mosquito"],[1,"moth"],[2,"number"],[4,"number"],[2,"ant"],[4,"number"],[4,"spider"]]}
{"event":"turn_began","at":0,"seat":0,"deadline":60000}
');
INSERT INTO "journal" VALUES(8,3,'{"event":"played","at":500,"seat":0,"card":[1,"mosquito"],"thrown":false}
{"event":"race_cued","at":500,"kind":"slap","player":0,"deadline":3500,"reruns":0}
');
INSERT INTO "journal" VALUES(8,4,'{"event":"reacted","at":805,"seat":2,"time_ms":305,"false_start":false,"card":null,"closes_at":3500}
');
INSERT INTO "journal" VALUES(8,5,'{"event":"race_closed","at":3500,"kind":"slap","times":[{"seat":2,"time_ms":null,"false_start":false},{"seat":1,"time_ms":null,"false_start":false}],"decided":1,"photo_finish":false}
{"event":"giving_began","at":3500,"reason":"mosquito","givers":[2,0],"receiver":1,"next_seat":1,"deadline":35500}
');
INSERT INTO "journal" VALUES(8,6,'{"event":"gave","at":3500,"seat":0,"to":1,"card":[2,"cockroach"]}
');
INSERT INTO "journal" VALUES(8,7,'{"event":"gave","at":6771,"seat":2,"to":1,"card":[4,"ant"]}
{"event":"turn_began","at":6771,"seat":1,"deadline":66771}
');
INSERT INTO "journal" VALUES(8,8,'{"event":"played","at":7000,"seat":1,"card":[2,"cockroach"],"thrown":false}
{"event":"race_cued","at":7000,"kind":"throw","player":1,"deadline":9500,"reruns":0}
');
INSERT INTO "journal" VALUES(8,9,'{"event":"race_closed","at":9500,"kind":"throw","times":[{"seat":2,"time_ms":null,"false_start":false},{"seat":0,"time_ms":null,"false_start":false}],"decided":null,"photo_finish":false}
{"event":"turn_began","at":9500,"seat":2,"deadline":69500}
');
INSERT INTO "journal" VALUES(8,10,'{"event":"played","at":12461,"seat":2,"card":[1,"number"],"thrown":false}
{"event":"turn_began","at":12461,"seat":0,"deadline":72461}
');
INSERT INTO "journal" VALUES(8,11,'{"event":"played","at":12500,"seat":0,"card":[2,"mosquito"],"thrown":false}
{"event":"race_cued","at":12500,"kind":"slap","player":0,"deadline":15500,"reruns":0}
');
INSERT INTO "journal" VALUES(8,12,'{"event":"reacted","at":12849,"seat":2,"time_ms":349,"false_start":false,"card":null,"closes_at":15500}
');
INSERT INTO "journal" VALUES(8,13,'{"event":"rustled","at":12917,"seat":2,"card":null,"in_dark":true,"ends_at":16017,"closes_at":18117,"settles_at":18117}
');
INSERT INTO "journal" VALUES(8,14,'{"event":"race_closed","at":15500,"kind":"slap","times":[{"seat":2,"time_ms":null,"false_start":false},{"seat":1,"time_ms":null,"false_start":false}],"decided":1,"photo_finish":false}
{"event":"giving_began","at":15500,"reason":"mosquito","givers":[2,0],"receiver":1,"next_seat":1,"deadline":47500}
');
INSERT INTO "journal" VALUES(8,15,'{"event":"gave","at":15500,"seat":0,"to":1,"card":[2,"spider"]}
');
INSERT INTO "journal" VALUES(8,16,'{"event":"rustle_ended","at":16017,"seat":2}
');
INSERT INTO "journal" VALUES(8,17,'{"event":"window_closed","at":18117,"seat":2,"vanished":null,"by_stand_in":true}
{"event":"lamp_timed","at":18117,"seat":2,"guard":0,"late_ms":null,"sneak":false}
');
INSERT INTO "journal" VALUES(8,18,'{"event":"gave","at":18128,"seat":2,"to":1,"card":[4,"mosquito"]}
{"event":"turn_began","at":18128,"seat":1,"deadline":78128}
');
INSERT INTO "journal" VALUES(8,19,'{"event":"played","at":18500,"seat":1,"card":[3,"spider"],"thrown":false}
{"event":"giving_began","at":18500,"reason":"spider","givers":[1],"receiver":null,"next_seat":2,"deadline":50500}
');
INSERT INTO "journal" VALUES(8,20,'{"event":"gave","at":19000,"seat":1,"to":0,"card":[2,"spider"]}
{"event":"turn_began","at":19000,"seat":2,"deadline":79000}
');
INSERT INTO "journal" VALUES(8,21,'{"event":"played","at":21798,"seat":2,"card":[4,"number"],"thrown":false}
{"event":"turn_began","at":21798,"seat":0,"deadline":81798}
');
INSERT INTO "journal" VALUES(8,22,'{"event":"played","at":22000,"seat":0,"card":[5,"number"],"thrown":false}
{"event":"turn_began","at":22000,"seat":1,"deadline":82000}
');
INSERT INTO "journal" VALUES(8,23,'{"event":"played","at":22000,"seat":1,"card":[4,"ant"],"thrown":false}
{"event":"drew","at":22000,"seat":2,"card":[4,"spider"],"reason":"ant"}
{"event":"drew","at":22000,"seat":0,"card":[4,"number"],"reason":"ant"}
{"event":"turn_began","at":22000,"seat":2,"deadline":82000}
');
INSERT INTO "journal" VALUES(8,24,'{"event":"rustled","at":22298,"seat":2,"card":[4,"spider"],"in_dark":false,"ends_at":25398,"closes_at":27498,"settles_at":27498}
');
INSERT INTO "journal" VALUES(8,25,'{"event":"played","at":24951,"seat":2,"card":[3,"number"],"thrown":false}
{"event":"turn_began","at":24951,"seat":0,"deadline":84951}
');
INSERT INTO "journal" VALUES(8,26,'{"event":"played","at":25000,"seat":0,"card":[2,"spider"],"thrown":false}
{"event":"giving_began","at":25000,"reason":"spider","givers":[0],"receiver":null,"next_seat":1,"deadline":57000}
');
INSERT INTO "journal" VALUES(8,27,'{"event":"rustle_ended","at":25398,"seat":2}
');
INSERT INTO "journal" VALUES(8,28,'{"event":"gave","at":25500,"seat":0,"to":2,"card":[2,"number"]}
{"event":"turn_began","at":25500,"seat":1,"deadline":85500}
');
INSERT INTO "journal" VALUES(8,29,'{"event":"played","at":25500,"seat":1,"card":[1,"number"],"thrown":false}
{"event":"turn_began","at":25500,"seat":2,"deadline":85500}
');
INSERT INTO "journal" VALUES(8,30,'{"event":"window_closed","at":27498,"seat":2,"vanished":[4,"spider"],"by_stand_in":true}
{"event":"lamp_timed","at":27498,"seat":2,"guard":0,"late_ms":null,"sneak":true}
');
INSERT INTO "journal" VALUES(8,31,'{"event":"played","at":27532,"seat":2,"card":[2,"number"],"thrown":false}
{"event":"turn_began","at":27532,"seat":0,"deadline":87532}
');
INSERT INTO "journal" VALUES(8,32,'{"event":"drew","at":28000,"seat":0,"card":[2,"ant"],"reason":"nothing_fits"}
{"event":"turn_began","at":28000,"seat":1,"deadline":88000}
');
INSERT INTO "journal" VALUES(8,33,'{"event":"played","at":28000,"seat":1,"card":[3,"number"],"thrown":false}
{"event":"turn_began","at":28000,"seat":2,"deadline":88000}
');
INSERT INTO "journal" VALUES(8,34,'{"event":"rustled","at":28125,"seat":2,"card":null,"in_dark":false,"ends_at":31225,"closes_at":33325,"settles_at":33325}
');
INSERT INTO "journal" VALUES(8,35,'{"event":"drew","at":30466,"seat":2,"card":[4,"number"],"reason":"nothing_fits"}
{"event":"turn_began","at":30466,"seat":0,"deadline":90466}
');
INSERT INTO "journal" VALUES(8,36,'{"event":"played","at":30500,"seat":0,"card":[2,"ant"],"thrown":false}
{"event":"drew","at":30500,"seat":1,"card":[2,"number"],"reason":"ant"}
{"event":"drew","at":30500,"seat":2,"card":[1,"moth"],"reason":"ant"}
{"event":"turn_began","at":30500,"seat":1,"deadline":90500}
');
INSERT INTO "journal" VALUES(8,37,'{"event":"drew","at":30500,"seat":1,"card":[5,"mosquito"],"reason":"nothing_fits"}
{"event":"turn_began","at":30500,"seat":2,"deadline":90500}
');
INSERT INTO "journal" VALUES(8,38,'{"event":"rustle_ended","at":31225,"seat":2}
');
INSERT INTO "journal" VALUES(8,39,'{"event":"window_closed","at":33325,"seat":2,"vanished":null,"by_stand_in":true}
{"event":"lamp_timed","at":33325,"seat":2,"guard":0,"late_ms":null,"sneak":false}
');
INSERT INTO "journal" VALUES(8,40,'{"event":"played","at":33341,"seat":2,"card":[1,"number"],"thrown":false}
{"event":"turn_began","at":33341,"seat":0,"deadline":93341}
');
INSERT INTO "journal" VALUES(8,41,'{"event":"played","at":33500,"seat":0,"card":[2,"number"],"thrown":false}
{"event":"turn_began","at":33500,"seat":1,"deadline":93500}
');
INSERT INTO "journal" VALUES(8,42,'{"event":"drew","at":33500,"seat":1,"card":[3,"moth"],"reason":"nothing_fits"}
{"event":"turn_began","at":33500,"seat":2,"deadline":93500}
');
INSERT INTO "journal" VALUES(8,43,'{"event":"rustled","at":33856,"seat":2,"card":[1,"moth"],"in_dark":false,"ends_at":36956,"closes_at":39056,"settles_at":39056}
');
INSERT INTO "journal" VALUES(8,44,'{"event":"played","at":36579,"seat":2,"card":[1,"number"],"thrown":false}
{"event":"turn_began","at":36579,"seat":0,"deadline":96579}
');
INSERT INTO "journal" VALUES(8,45,'{"event":"rustle_ended","at":36956,"seat":2}
');
INSERT INTO "journal" VALUES(8,46,'{"event":"drew","at":37000,"seat":0,"card":[3,"number"],"reason":"nothing_fits"}
{"event":"turn_began","at":37000,"seat":1,"deadline":97000}
');
INSERT INTO "journal" VALUES(8,47,'{"event":"played","at":37000,"seat":1,"card":[5,"cockroach"],"thrown":false}
{"event":"race_cued","at":37000,"kind":"throw","player":1,"deadline":39500,"reruns":0}
');
INSERT INTO "journal" VALUES(8,48,'{"event":"reacted","at":37595,"seat":2,"time_ms":595,"false_start":false,"card":[5,"number"],"closes_at":37745}
');
INSERT INTO "journal" VALUES(8,49,'{"event":"race_closed","at":37745,"kind":"throw","times":[{"seat":2,"time_ms":null,"false_start":false},{"seat":0,"time_ms":null,"false_start":false}],"decided":2,"photo_finish":false}
{"event":"played","at":37745,"seat":2,"card":[5,"number"],"thrown":true}
{"event":"turn_began","at":37745,"seat":0,"deadline":97745}
');
INSERT INTO "journal" VALUES(8,50,'{"event":"played","at":38000,"seat":0,"card":[4,"number"],"thrown":false}
{"event":"turn_began","at":38000,"seat":1,"deadline":98000}
');
INSERT INTO "journal" VALUES(8,51,'{"event":"played","at":38000,"seat":1,"card":[5,"mosquito"],"thrown":false}
{"event":"race_cued","at":38000,"kind":"slap","player":1,"deadline":41000,"reruns":0}
');
INSERT INTO "journal" VALUES(8,52,'{"event":"reacted","at":38342,"seat":2,"time_ms":342,"false_start":false,"card":null,"closes_at":41000}
');
INSERT INTO "journal" VALUES(8,53,'{"event":"window_closed","at":39056,"seat":2,"vanished":[1,"moth"],"by_stand_in":true}
{"event":"lamp_timed","at":39056,"seat":2,"guard":0,"late_ms":null,"sneak":true}
');
INSERT INTO "journal" VALUES(8,54,'{"event":"race_closed","at":41000,"kind":"slap","times":[{"seat":2,"time_ms":null,"false_start":false},{"seat":0,"time_ms":null,"false_start":false}],"decided":0,"photo_finish":false}
{"event":"giving_began","at":41000,"reason":"mosquito","givers":[1,2],"receiver":0,"next_seat":2,"deadline":73000}
');
INSERT INTO "journal" VALUES(8,55,'{"event":"gave","at":41000,"seat":1,"to":0,"card":[4,"mosquito"]}
');
INSERT INTO "journal" VALUES(8,56,'{"event":"gave","at":43941,"seat":2,"to":0,"card":[4,"number"]}
{"event":"round_ended","at":43941,"ending":"last_gift","finisher":2,"tallies":[{"numbers":3,"actions":1,"moths":0,"points":8},{"numbers":4,"actions":0,"moths":2,"points":24},{"numbers":0,"actions":0,"moths":0,"points":0}],"deadline":103941}
');
INSERT INTO "journal" VALUES(8,57,'{"event":"readied","at":44000,"seat":0}
');
INSERT INTO "journal" VALUES(8,58,'{"event":"readied","at":44000,"seat":1}
');
INSERT INTO "journal" VALUES(8,59,'{"event":"readied","at":44000,"seat":2}
{"event":"dealt","at":44000,"round":2,"guard":1,"hands":[[[1,"number"],[1,"number"],[1,"number"],[1,"number"],[1,"number"],[2,"number"],[4,"cockroach"],[5,"number"]],[[2,"mosquito"],[2,"number"],[3,"number"],[3,"number"],[4,"moth"],[4,"number"],[5,"moth"],[5,"number"]],[[1,"spider"],[2,"number"],[3,"ant"],[3,"moth"],[3,"moth"],[3,"number"],[4,"number"],[4,"number"]]],"top":[3,"mosquito"],"stock":[[4,"number"],[4,"spider"],[5,"moth"],[2,"number"],[5,"number"],[5,"mosquito"],[1,"number"],[1,"ant"],[1,"number"],[2,"number"],[3,"number"],[4,"number"],[4,"ant"],[5,"number"],[3,"number"],[5,"ant"],[1,"moth"],[5,"cockroach"],[4,"number"],[3,"number"],[5,"number"],[1,"number"],[3,"number"],[4,"moth"],[5,"number"],[2,"cockroach"],[2,"number"],[2,"number"],[4,"number"],[5,"number"],[3,"cockroach"],[1,"cockroach"],[4,"number"],[2,"number"],[4,"mosquito"],[5,"spider"],[1,"number"],[2,"number"],[1,"mosquito"],[2,"moth"],[5,"number"],[3,"number"],[3,"spider"],[3,"number"],[2,"spider"],[2,"ant"]]}
{"event":"turn_began","at":44000,"seat":1,"deadline":104000}
');
INSERT INTO "journal" VALUES(8,60,'{"event":"played","at":44500,"seat":1,"card":[4,"moth"],"thrown":false}
{"event":"turn_began","at":44500,"seat":2,"deadline":104500}
');
INSERT INTO "journal" VALUES(8,61,'{"event":"played","at":44500,"seat":2,"card":[3,"ant"],"thrown":false}
{"event":"drew","at":44500,"seat":0,"card":[2,"ant"],"reason":"ant"}
{"event":"drew","at":44500,"seat":1,"card":[2,"spider"],"reason":"ant"}
{"event":"turn_began","at":44500,"seat":0,"deadline":104500}
');
INSERT INTO "journal" VALUES(8,62,'{"event":"played","at":45000,"seat":0,"card":[2,"ant"],"thrown":false}
{"event":"drew","at":45000,"seat":1,"card":[3,"number"],"reason":"ant"}
{"event":"drew","at":45000,"seat":2,"card":[3,"spider"],"reason":"ant"}
{"event":"turn_began","at":45000,"seat":1,"deadline":105000}
');
INSERT INTO "journal" VALUES(8,63,'{"event":"played","at":45000,"seat":1,"card":[3,"number"],"thrown":false}
{"event":"turn_began","at":45000,"seat":2,"deadline":105000}
');
INSERT INTO "journal" VALUES(8,64,'{"event":"played","at":45000,"seat":2,"card":[2,"number"],"thrown":false}
{"event":"turn_began","at":45000,"seat":0,"deadline":105000}
');
INSERT INTO "journal" VALUES(8,65,'{"event":"played","at":45500,"seat":0,"card":[1,"number"],"thrown":false}
{"event":"turn_began","at":45500,"seat":1,"deadline":105500}
');
INSERT INTO "journal" VALUES(8,66,'{"event":"played","at":45500,"seat":1,"card":[5,"moth"],"thrown":false}
{"event":"turn_began","at":45500,"seat":2,"deadline":105500}
');
INSERT INTO "journal" VALUES(8,67,'{"event":"played","at":45500,"seat":2,"card":[1,"spider"],"thrown":false}
{"event":"giving_began","at":45500,"reason":"spider","givers":[2],"receiver":null,"next_seat":0,"deadline":77500}
');
INSERT INTO "journal" VALUES(8,68,'{"event":"gave","at":46000,"seat":2,"to":0,"card":[3,"spider"]}
{"event":"turn_began","at":46000,"seat":0,"deadline":106000}
');
INSERT INTO "journal" VALUES(8,69,'{"event":"played","at":46500,"seat":0,"card":[2,"number"],"thrown":false}
{"event":"turn_began","at":46500,"seat":1,"deadline":106500}
');
INSERT INTO "journal" VALUES(8,70,'{"event":"played","at":46500,"seat":1,"card":[3,"number"],"thrown":false}
{"event":"turn_began","at":46500,"seat":2,"deadline":106500}
');
INSERT INTO "journal" VALUES(8,71,'{"event":"played","at":46500,"seat":2,"card":[4,"number"],"thrown":false}
{"event":"turn_began","at":46500,"seat":0,"deadline":106500}
');
INSERT INTO "journal" VALUES(8,72,'{"event":"played","at":47000,"seat":0,"card":[3,"spider"],"thrown":false}
{"event":"giving_began","at":47000,"reason":"spider","givers":[0],"receiver":null,"next_seat":1,"deadline":79000}
');
INSERT INTO "journal" VALUES(8,73,'{"event":"timed_out","at":79000,"seat":0}
{"event":"gave","at":79000,"seat":0,"to":2,"card":[4,"cockroach"]}
{"event":"turn_began","at":79000,"seat":1,"deadline":139000}
');
INSERT INTO "journal" VALUES(11,1,'{"event":"game_started","at":0,"players":4,"rounds":1,"oldest":0,"options":{"turn_ms":15000,"gift_ms":8000,"scores_ms":6000,"rustle_ms":1600,"linger_ms":600,"too_late_ms":1000,"number_slip_ms":850,"action_slip_ms":1050,"moth_slip_ms":1250,"crowd_slip_ms":50,"swing_ms":600,"further_ms":100,"allowance_ms":0,"keen_ms":400,"slap_ms":3000,"race_ms":2500,"race_slack_ms":150,"early_ms":500,"reflex_floor_ms":100,"false_start_ms":500,"lag_cap_ms":400,"photo_finish_ms":30,"rerun_ms":1500,"max_reruns":2,"speed":1.0,"tell":true}}
');
INSERT INTO "journal" VALUES(11,2,'{"event":"dealt","at":0,"round":1,"guard":0,"hands":[[[1,"mosquito"],[2,"number"],[2,"number"],[3,"mosquito"],[3,"number"],[4,"number"],[5,"moth"],[5,"number"]],[[1,"moth"],[1,"number"],[1,"number"],[2,"ant"],[2,"mosquito"],[2,"number"],[3,"number"],[4,"moth"]],[[1,"number"],[1,"number"],[2,"cockroach"],[3,"moth"],[3,"spider"],[5,"number"],[5,"number"],[5,"number"]],[[1,"number"],[1,"number"],[2,"moth"],[2,"spider"],[3,"number"],[4,"number"],[5,"number"],[5,"number"]]],"top":[4,"number"],"stock":[[2,"number"],[5,"moth"],[4,"moth"],[5,"ant"],[4,"number"],[4,"number"],[3,"number"],[4,"mosquito"],[3,"cockroach"],[3,"number"],[5,"number"],[3,"moth"],[1,"number"],[1,"number"],[3,"number"],[3,"number"],[3,"number"],[5,"spider"],[4,"number"],[2,"number"],[2,"number"],[4,"number"],[2,"number"],[3,"ant"],[4,"number"],[1,"ant"],[5,"mosquito"],[4,"ant"],[2,"number"],[1,"number"],[3,"number"],[5,"number"],[4,"cockroach"],[2,"number"],[1,"cockroach"],[1,"spider"],[4,"spider"],[5,"cockroach"]]}
{"event":"turn_began","at":0,"seat":0,"deadline":15000}
');
INSERT INTO "journal" VALUES(11,3,'{"event":"played","at":248,"seat":0,"card":[5,"moth"],"thrown":false}
{"event":"turn_began","at":248,"seat":1,"deadline":15248}
');
INSERT INTO "journal" VALUES(11,4,'{"event":"played","at":1748,"seat":1,"card":[1,"number"],"thrown":false}
{"event":"turn_began","at":1748,"seat":2,"deadline":16748}
');
INSERT INTO "journal" VALUES(11,5,'{"event":"played","at":5748,"seat":2,"card":[2,"cockroach"],"thrown":false}
{"event":"race_cued","at":5748,"kind":"throw","player":2,"deadline":8248,"reruns":0}
');
INSERT INTO "journal" VALUES(11,6,'{"event":"reacted","at":5748,"seat":0,"time_ms":434,"false_start":false,"card":[2,"number"],"closes_at":6332}
');
INSERT INTO "journal" VALUES(11,7,'{"event":"reacted","at":6248,"seat":3,"time_ms":243,"false_start":false,"card":[2,"spider"],"closes_at":6141}
{"event":"race_closed","at":6248,"kind":"throw","times":[{"seat":3,"time_ms":243,"false_start":false},{"seat":0,"time_ms":434,"false_start":false},{"seat":1,"time_ms":null,"false_start":false}],"decided":3,"photo_finish":false}
{"event":"played","at":6248,"seat":3,"card":[2,"spider"],"thrown":true}
{"event":"turn_began","at":6248,"seat":0,"deadline":21248}
');
INSERT INTO "journal" VALUES(12,1,'{"event":"game_started","at":0,"players":3,"rounds":1,"oldest":0,"options":{"turn_ms":15000,"gift_ms":8000,"scores_ms":6000,"rustle_ms":1600,"linger_ms":600,"too_late_ms":1000,"number_slip_ms":850,"action_slip_ms":1050,"moth_slip_ms":1250,"crowd_slip_ms":50,"swing_ms":600,"further_ms":100,"allowance_ms":0,"keen_ms":400,"slap_ms":3000,"race_ms":2500,"race_slack_ms":150,"early_ms":500,"reflex_floor_ms":100,"false_start_ms":500,"lag_cap_ms":400,"photo_finish_ms":30,"rerun_ms":1500,"max_reruns":2,"speed":1.0,"tell":true}}
');
INSERT INTO "journal" VALUES(12,2,'{"event":"dealt","at":0,"round":1,"guard":0,"hands":[[[2,"number"],[2,"spider"],[3,"number"],[4,"cockroach"],[4,"number"],[4,"number"],[4,"number"],[5,"mosquito"]],[[1,"moth"],[1,"number"],[2,"moth"],[2,"number"],[2,"number"],[3,"number"],[4,"number"],[5,"number"]],[[2,"number"],[4,"mosquito"],[4,"number"],[4,"number"],[5,"number"],[5,"number"],[5,"number"],[5,"spider"]]],"top":[4,"number"],"stock":[[3,"moth"],[3,"number"],[1,"number"],[1,"mosquito"],[1,"cockroach"],[1,"number"],[3,"number"],[5,"moth"],[5,"number"],[3,"number"],[1,"number"],[1,"number"],[3,"number"],[1,"ant"],[3,"number"],[4,"moth"],[1,"number"],[2,"number"],[3,"number"],[2,"cockroach"],[5,"number"],[5,"cockroach"],[1,"number"],[2,"number"],[2,"ant"],[2,"number"],[4,"number"],[4,"ant"],[3,"ant"],[5,"ant"],[3,"number"],[3,"mosquito"],[1,"number"],[5,"number"],[2,"number"],[3,"cockroach"],[5,"number"],[4,"moth"],[5,"moth"],[1,"spider"],[3,"moth"],[2,"mosquito"],[2,"number"],[3,"spider"],[4,"spider"],[1,"number"]]}
{"event":"turn_began","at":0,"seat":0,"deadline":15000}
');
INSERT INTO "journal" VALUES(12,3,'{"event":"played","at":708,"seat":0,"card":[5,"mosquito"],"thrown":false}
{"event":"race_cued","at":708,"kind":"slap","player":0,"deadline":3708,"reruns":0}
');
INSERT INTO "journal" VALUES(12,4,'{"event":"reacted","at":708,"seat":1,"time_ms":222,"false_start":false,"card":null,"closes_at":3708}
');
INSERT INTO "journal" VALUES(12,5,'{"event":"reacted","at":1208,"seat":2,"time_ms":287,"false_start":false,"card":null,"closes_at":3708}
{"event":"race_closed","at":1208,"kind":"slap","times":[{"seat":1,"time_ms":222,"false_start":false},{"seat":2,"time_ms":287,"false_start":false}],"decided":2,"photo_finish":false}
{"event":"giving_began","at":1208,"reason":"mosquito","givers":[0,1],"receiver":2,"next_seat":1,"deadline":9208}
');
INSERT INTO "journal" VALUES(12,6,'{"event":"gave","at":5208,"seat":1,"to":2,"card":[1,"number"]}
');
INSERT INTO "journal" VALUES(12,7,'{"event":"gave","at":6208,"seat":0,"to":2,"card":[2,"spider"]}
{"event":"turn_began","at":6208,"seat":1,"deadline":21208}
');
INSERT INTO "journal" VALUES(12,8,'{"event":"played","at":6208,"seat":1,"card":[4,"number"],"thrown":false}
{"event":"turn_began","at":6208,"seat":2,"deadline":21208}
');
CREATE TABLE keys (
    fingerprint TEXT PRIMARY KEY,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE
) WITHOUT ROWID;
INSERT INTO "keys" VALUES('key of Ann',1);
INSERT INTO "keys" VALUES('key of Зоя',2);
INSERT INTO "keys" VALUES('key of p0',3);
INSERT INTO "keys" VALUES('key of p1',4);
INSERT INTO "keys" VALUES('key of p2',5);
INSERT INTO "keys" VALUES('key of p3',6);
INSERT INTO "keys" VALUES('key of p4',7);
INSERT INTO "keys" VALUES('key of Cat',8);
INSERT INTO "keys" VALUES('key of Eve',9);
INSERT INTO "keys" VALUES('key of p6',10);
CREATE TABLE league (
    code TEXT NOT NULL,
    season TEXT NOT NULL, -- such as 2026-01
    member INTEGER NOT NULL REFERENCES members,
    score REAL NOT NULL, -- the sum of the season's results, each out of 100
    played INTEGER NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (code, season, member)
) WITHOUT ROWID;
INSERT INTO "league" VALUES('lunch','2026-01',1,100.0,1,50);
INSERT INTO "league" VALUES('lunch','2026-01',2,0.0,1,0);
INSERT INTO "league" VALUES('lunch','2026-01',3,50.0,1,25);
INSERT INTO "league" VALUES('lunch','2026-02',4,100.0,1,50);
INSERT INTO "league" VALUES('lunch','2026-02',5,80.0,1,40);
INSERT INTO "league" VALUES('lunch','2026-02',6,60.0,1,30);
INSERT INTO "league" VALUES('lunch','2026-02',7,40.0,1,20);
INSERT INTO "league" VALUES('lunch','2026-02',8,20.0,1,10);
INSERT INTO "league" VALUES('lunch','2026-02',9,0.0,1,0);
CREATE TABLE members ( -- of a code's league
    id INTEGER PRIMARY KEY,
    code TEXT NOT NULL,
    identity TEXT NOT NULL, -- player:ID, or guest: and a folded name
    player_id INTEGER, -- no foreign key: a season keeps its champion, as "(departed)"
    guest_name TEXT,
    UNIQUE (code, identity)
);
INSERT INTO "members" VALUES(1,'lunch','player:1',1,NULL);
INSERT INTO "members" VALUES(2,'lunch','player:2',2,NULL);
INSERT INTO "members" VALUES(3,'lunch','guest:vlsltor',NULL,'Visitor');
INSERT INTO "members" VALUES(4,'lunch','player:6',6,NULL);
INSERT INTO "members" VALUES(5,'lunch','player:3',3,NULL);
INSERT INTO "members" VALUES(6,'lunch','guest:p5',NULL,'p5');
INSERT INTO "members" VALUES(7,'lunch','player:5',5,NULL);
INSERT INTO "members" VALUES(8,'lunch','player:4',4,NULL);
INSERT INTO "members" VALUES(9,'lunch','player:7',7,NULL);
CREATE TABLE parties ( -- only those that are running
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    code TEXT NOT NULL,
    state TEXT NOT NULL -- JSON
);
INSERT INTO "parties" VALUES(2,'lunch','{"code":"lunch","settings":{"public":false,"single_round":false,"relaxed":false,"bot_level":"easy","party_minutes":8,"programs":true},"members":[{"name":"","player_id":3},{"name":"","player_id":4},{"name":"","player_id":5},{"name":"","player_id":6},{"name":"","player_id":7},{"name":"p5","rejoin_digest":"8ac6c68e1de6e0932f87d13ea8d7387881fb9d4e369e638c74e26d2a92e62b82"},{"name":"","player_id":10}],"heats":[{"heat":1,"members":[6,0,3,4],"game_id":9},{"heat":1,"members":[2,1,5],"game_id":10},{"heat":2,"members":[4,1,2,0],"game_id":11},{"heat":2,"members":[5,6,3],"game_id":12}],"elapsed_s":85.2521739130434}');
CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    folded TEXT NOT NULL UNIQUE,
    settings TEXT NOT NULL,
    seen_at INTEGER NOT NULL,
    career TEXT -- NULL until a first game is finished
);
INSERT INTO "players" VALUES(1,'Ann','ann','{"bell":false,"ascii":false,"hints":true,"tutorial_offered":false,"theme":"dark","reduced_motion":false,"bot_level":"normal"}',1771113600,'{"skill":{"mu":27.869048680749426,"sigma":8.205243377397993},"rating_trend":[1065],"slap_trend_ms":[],"program_skill":{"mu":23.91756471684963,"sigma":8.042925930847412}}');
INSERT INTO "players" VALUES(2,'Зоя','3oя','{"bell":true,"ascii":false,"hints":true,"tutorial_offered":false,"theme":"dark","reduced_motion":false,"bot_level":"normal"}',1771113600,'{"skill":{"mu":21.413689149063217,"sigma":8.058224222802378},"rating_trend":[945],"slap_trend_ms":[],"program_skill":{"mu":25.0,"sigma":8.333333333333334}}');
INSERT INTO "players" VALUES(3,'p0','po','{"bell":true,"ascii":false,"hints":true,"tutorial_offered":false,"theme":"dark","reduced_motion":false,"bot_level":"normal"}',1771113600,'{"skill":{"mu":27.841966418750445,"sigma":7.480141496976585},"rating_trend":[1031,1092,1114,1108],"slap_trend_ms":[444,297,278,299],"program_skill":{"mu":25.0,"sigma":8.333333333333334}}');
INSERT INTO "players" VALUES(4,'p1','pl','{"bell":true,"ascii":false,"hints":true,"tutorial_offered":false,"theme":"dark","reduced_motion":false,"bot_level":"normal"}',1771113600,'{"skill":{"mu":18.541487017543155,"sigma":7.498511563900235},"rating_trend":[945,900,964,921],"slap_trend_ms":[279,363,304],"program_skill":{"mu":25.0,"sigma":8.333333333333334}}');
INSERT INTO "players" VALUES(5,'p2','p2','{"bell":true,"ascii":false,"hints":true,"tutorial_offered":false,"theme":"dark","reduced_motion":false,"bot_level":"normal"}',1771113600,'{"skill":{"mu":26.561978137248666,"sigma":7.554657994028804},"rating_trend":[1065,997,1022,1078],"slap_trend_ms":[460,308,492,416],"program_skill":{"mu":25.0,"sigma":8.333333333333334}}');
INSERT INTO "players" VALUES(6,'p3','p3','{"bell":true,"ascii":false,"hints":true,"tutorial_offered":false,"theme":"dark","reduced_motion":false,"bot_level":"normal"}',1771113600,'{"skill":{"mu":31.80326766173577,"sigma":7.664042945195985},"rating_trend":[1031,1090,1149,1176],"slap_trend_ms":[366,279,216],"program_skill":{"mu":25.0,"sigma":8.333333333333334}}');
INSERT INTO "players" VALUES(7,'p4','p4','{"bell":true,"ascii":false,"hints":true,"tutorial_offered":false,"theme":"dark","reduced_motion":false,"bot_level":"normal"}',1771113600,'{"skill":{"mu":17.01414938706307,"sigma":7.413840472422491},"rating_trend":[945,987,935,895],"slap_trend_ms":[429,339,457],"program_skill":{"mu":25.0,"sigma":8.333333333333334}}');
INSERT INTO "players" VALUES(8,'Cat','cat','{"bell":true,"ascii":false,"hints":true,"tutorial_offered":false,"theme":"dark","reduced_motion":false,"bot_level":"normal"}',1771113600,NULL);
INSERT INTO "players" VALUES(9,'Eve','eve','{"bell":true,"ascii":false,"hints":true,"tutorial_offered":false,"theme":"dark","reduced_motion":false,"bot_level":"normal"}',1771113600,NULL);
INSERT INTO "players" VALUES(10,'p6','p6','{"bell":true,"ascii":false,"hints":true,"tutorial_offered":false,"theme":"dark","reduced_motion":false,"bot_level":"normal"}',1771113600,'{"skill":{"mu":28.00841620632952,"sigma":8.257719008317238},"rating_trend":[1065],"slap_trend_ms":[405],"program_skill":{"mu":25.0,"sigma":8.333333333333334}}');
CREATE TABLE replays (
    finish INTEGER PRIMARY KEY,
    events BLOB NOT NULL -- JSON lines, compressed with zlib
);
INSERT INTO "replays" VALUES(1,X'7801B55B5D6FAB38107DDF9FC173B4029290B67FA5AA226E425B540A5920EDBDAAFADFF78C3FF08CC184A4BB521F0278668EE7E3786CE857547C14751F3D442FF97BB1EFFABCED8B63B48A72DC8B57D1A9CAFF146D173D6C5751DB9CEB237E26ABA8A98E45A74734A7BE6C6ADCFE8AFA735BEFDF69C4368E21FC523EF7EAFA4E5D7687A62D3A75638D1B18D09EBBBE2AB4484637AAB27E295A75435DF74DB3AFF2DE0C5132F5F9FD1786745579D2BAB790CB0F04C2DD4C62BAFBDEF4AFEC5E4AF70E6DF3797437E956F709ABCEE6F3B9ED5F0D888440E555D57CE6F541A3C08DB7A2D0F3DCD0E3AECA35129A14E6949B8130672F31E4F0A6A749068BBCADFEA84B3DA478AE8ADFFBE7AA69F4D495D5E7BCEA4C40DCD02A7FD91F8C3965FCF4DAF4CDFEB9ACCBEE550D5B93CDA23DBB40C00FF9EFBDBA87D0A4007C2A10E287E46F0CED8BAA8A1EFAF65C7C7FFFF53524C3B1C8ABDE65818ABC0AFCCB396F210BC9D75C25C3E3E323F221470A3DADE8970E8FB9E84EE5B168E90266DD930D85A6FBE75CF60D3D5397FD2BFD449651D0CC4F2B8107A4C018C12F3B46681517EB91BD412B370D7BDC888FDF3E5B3D0A7DE10B4CC5C9842ECC74DC401F3947085B76B6F8E91C0AE5EE824D43F9D0AA36960ECDE1AD6DF283F2AB729F733E941ABF324B21E442B9B8787A422E35A7E841E440D4F5308D9BD27F70B39D13904FE50E0008D0021064C4435C5B75C2934208B3134262A41F7731523C149E163A60C0BADD2B04F104322E6ECA112E1600EC62E19409F9301A315DE0746618CE275EE58AAF7F152F79ED4ABD2B0CF383028EA0E3C2B03997538B025B24069983220756C551FF0ABEADA307C5665C47D836663863FBD8169F3E5A4818CB6CA6448379D7C07654835288E29FCBBE8B968180A21910D30E808C81C183748B0B10F1ABAD4366CA0937040089B4D47A12EFEE90692A67206600008ACEE3F0DC5918B90EAC2B46074F60174952CB031850E3128217C5D56A5C4079D95FADC64546E4C5909EFEA446A5E17988052783FFB93F446226AA8FF08B131E316C198ECE1801538549700478B208818B099CC956B8300AD5491DCE433BAAE7F356D6684054D7051ED0FDA96A4D1CA88D426B3B1E010F4E3FB80637CD62B86348DFBE440B6CFA57DC671D9821309B9DF5B9AAF0BB6A3AF4B3C49764917B4143A7E796263526099EECA1257BFCBA02C2F7CA8E46760E8035A03160379A7A3D3BBDCBA391B2974763C93F16077478880704782B3A41F82FE50771305F6E6C9C0C4D0F49413B870FB5EB406F18AF92550A536D7128E8AEB25517BFFBBD8E9B64EAD40BC44BFE5198E5425B1BCA01BD27A1768CAD288B0731208B4496B240B0549662E6DBB50B7DC0F4364E21E5725488335EE2E2A3FAE54A84C3D218EAB9A86090AD2AA4C1CFC657825397AF2F5C191CEFCA358DBDA00531B878E1D7902ED47A86DA0C9F4334085986964304A83B35F5051CB2BD8F331E1F5B6477747B5C9136E3461442067920C614A22149EC73141240E03881B2D1C2BDCC0994F7CB472FE21BCE2010B89E416C94661804ECB15AAF368241608B3108F2D92563927971602CA0ADE972302C004DA62AE0CC0B95CCC5C9F5A864278EE4BB421CA3A538E0CC71D07D2C9354980616B6E1E13938E2114F8F735B8AD3888C8B8A1ABEBF8FA99FF3DAC41B79842B83FF38069809624058D5698DDDDF4CF599411A9958BC8CBEA18B33DB2DB676C522E77481B1B443C81CF6848EC8387696763E728A3C7C37B3728DE2265408C3744A250C8BC0F9723F5B018436649D9BFE1528285BF53693950CCA21B402CCFB4270FE1528206750008FAABC19086297C2B2D005514C654829D2CB7322A4679245D8FE77A91E24860BB099D4D5605C7CA08EAFD1414DF31112EC7C214249BC86799F678473AFC813AE4D124D063B3C30B266A6F75DE417760E174E58BF6549C4BE47E1671B1F012C59AB53F3055D4B922609A7E461654F62BA1FEE5BE8209647956D829234CD04FF8E5B18350407E87A0F67E732D7C484F0B82E066936A0BFDCC500FE15A3913A9747F32E06D97AA18B91B9422E1B67ACE7639BB3EA989E9DD28F0B87AB139991EEBCD87830F0EEC2C2C00FC302F0EC708818CED7A9B53155FA868AFFD9DA98C6D0C6CB8DAF8DDA922E7920976B23A2E172956B98F01CF300E6CD96A69D673DEC39C8B945C17673C0B47C69E2B34112DC8402722E7E6EFA3338468CA361C89D869A3676DF0256B23581C60B279C64882821FAECA825497777FCA87028AB0DDD0EF3CD689FA44CF2584EB08C4625F193C1D0614B0083E398453C309CCC5CC74894B517F7559C6320708163A64AD246EA475B25F881E5E4DAAB0C5E97DA5C60AF84BA54ED050F634818F926B73A6C395F224FA113DB1DDCB0AC1692CF920466873E42CA03BCAD6D2E3FA614AE45386E8D257DA67FC8702863AD43EE8794C2B501BA0BDF3A811D3E03FD36DE1E5826D926E34E303000C81E1F97F5FE98B778BDA7AA17AFB5F142589D86623343A2BC35B8CBB4B21EEFFBED20DCE2E625AFEEE27B7EACE218CDF4A54152E54D325702973A4FDA0458D824733D8EE4E10A9B0837E82107E97D0C34FE408FCB906578C679CA67072FB10C4911849910613F67F334E0DD6094A6186AA7F4FD574D039DF471EC9C5FB4A540D30037DAF4E0F2137E63F3470CB9DF3CDB5E6A4B3957582E0B827E9B47819CBA0985CB45466E330DC33C0A38F02614814CBED11792EBFCF7023222387CA1A88FCFA76E6B9FB43AD97ED8F649C02254303CBD5FD3DF46815487774886570D4E9E9CF882E9D87CEE15E30E046E3957BDA05A451F397D24442F6BE86B0C4BE2BFFED0475FF5715F4EBDA5AFF2F7D39EBA939052F73DD0F09996EED8BABAC8B134F85B9671B3667C20BDE5376B007CB947FA3FFBAF41374AE53212DEAD41E0FA6E6D488C996E0D87DAF4724C1C32C2183B6114649EE2EC76CD738611220E03049553C3233861AE5B13C2D4FA0A6142A4BED88BC4A72721E31468218F7A996263217F9F416CA85E294F4FCC57687CF223064B13A645386E9DE1099715DC91A2899A580561D64E1B335ABC0114DAE49AB2F3CE69599FE34BB93EC7611896D5E51FC308B5882323751F4CD825E3349AF147684EF0A699130E4B26E644E9C92314D28364BAB5E712CE70DD0E62244EF506372F85440AAE6903C789CB13108EBA294A0107DF98B8628D5B5FC8956C4725EE2DBDF08A0BF33528983659C43B3CE129E2652C405A142EB88CBB66927622224C9B57C478B20C45202FAEF10543E155EF6214AE7AFF0B5F78D9B91885CBCE9BF382F9C2CBCE5914EBED66E2785690503022EAA3E93DEFDF52AD0EB7F0250CBE61AAF2AEC7E7DCF8A01A2760EA136EFABC05F87A7C725E9AD32A5D0738B9C276587FE68EDFF003357074E486F6A2296B7CD8F890247460358C87D786F11865C6238E767CBA0E8EC7A809FD723C704EE80732AB3FD908FDC030319EE18FBF55DF643F3BDD92B778B1805B8FE5D089A6FA5D87660E515433E39285FAC4C1C48C3ED11778E336F1E6DE728AA01EF59F16222FF4D0BE41DC11C7C704DF2CAC5709FED0E1C127E8EE6BF339149AA87F01287560DA');
INSERT INTO "replays" VALUES(2,X'7801AD5ADB72AA4A107DDF9FC1B3754A50D0F82BA994C5C689A142C00398EC53A9FCFB597381590D42D4EC378199EE9EB5FA46E367A0DE55D906BBE098BEA97DD3A675AB0EC12248716FB9084E45FA9FAA9B60B75A0475752E0FF8192E82AA38A8C6AEA84E6D5E95B8FD19B4E7BADCBFE915F17289CDC7FCB935D75B73D96455AD1A73233137EA73D316CAEEC09D4550E4E551D5DD8A45D056D5BE485BB7C4EC29CF6FBFB1A429F293151D635F9A691BFCCD70A9EFBE55ED0BDD8BF4BDACAE3E0EFEA6BED57C40ABD7F97CAEDB176744A88D4A8BA2FA48CBCC5A811BAF4AD963AEF5E3A648AD252B7BA6D42D843A3CADF5259664AFF6985AA14AEBE23F736997A8E742FDD93F1755658F6EB43EA745E3F8F04B8BF4B8CF9C3AA3FCF452B5D5FE392FF3E6C52C5B699DAA3E7B1E8043FA676FEE819908069F1418DE85FF6069AB8A22D8B5F5597D7DFDFAEC7DE1A0D2A2F54E608837BC1FCF698DBDD8F9921A5F787C7C843B585282A7C5E8A239E50755EB27D0EC971933BA276B600C17C41AFCF26B627F814723C97E21846555F65A5769F672499358E92FA04C6C833E638653E64C12A713674044BC55CDBFE7BCADB4565C0AD9DAFB4667A2033E3D69FF3E053B8D8C5516342DCE813B8F74F60172246180172CED740A5B842CF16478D16DC78EC993C1587E2610119A0470D024B016A730867B20C533215F88C432B2D7FBD9F050FE0976F80B7346CB107638B2E9267E0A8BA15B5C0FD508EEC505C3251082083A81DF238E69F0B6768ACD0218618CD84E7B9E38C24DAAFEAD8E69E9C3BC512EE923FC0F48C5CA2572DE67EA41571F1E1224827E576652838ED31EE5A07D41BE2D839DC9662CE798BFEBACCB161869B54A9B0A1B3A19BA88BC9B02F4B844C0D42A53FA3AD895E7A240C4A93FEDDE5A00BDDEEE2D840975E9BB72070DD7C26A04AF2E68CE78A0DA19CFDB4768B110A1384C209EB70AC042424C2865D79A06CD1493ECDCD7672BEE352F9192ED2E9CD1566C73288FC7DA1CBA2B02C240209EF992CF16028C364753A02BFA7A8B2BAA498E5206AE77E0202BAA06855E7B53143F440CC7B4365D8D3A6D51B2B94FDB6AB311DA74F535D6742E7B1132AD17677CFCF4CEFC9D295F8B6EF115287DC1730F2A43BDB3B593ABF685D898741940E4FDD4C3DD059929E354C5C75E2BDDCFBB47980CE24598B0A588F15E8B5F631346713EB28185013A6F43B49A8B9C07B201DBE660F8DE0616064CC9061D27EC4002870782CF5371270E2C0C22D886392EC22501E1C900245DDE4218DD90749DBC99B41BCEA75DC161A8D965FC8E947723820F96EBC4EB51446DA61CC822461E14B220A13EDACC42B72603BC0FC114D77D4DE276A8D5475F3D4888379FCAAC2E52AE8669B97C9429399E47FCF2413529670C091F4D7AB4F633B6417874187F7F9A4954C656B0349CC4FBF46A396B85AE995D233181C50D56B034E11E2B5DB5190BE64367C0CE06EF1CDC58795E4BB4F6BA7B79CEDB46103C8684C50A6256BA12B13182984803D699831F2EDF0937BB1E12214D12A3299BB622FA9BC4442C4D12B399262662D7F6C4E0D78540B99E18215612338C18F292887D6B82963E6A6F3086C50A7ED64397955EC2C5D4070EBCE4868C16B11001B07B39F17E3F93CF84148F0C8CBA40D350CE286C8434E12AEBD92E21D27D7F1736FE2CC28A1BC286A5091F59AF66C366D05FFC3078599A748E61B7429EBAD216764808D7B8C0C7F59E2AC44A6286AF5CC253573165124F0CBFEA4FB72D23F710D20431B16E8F389F3124ECE8D8E568F16FE1DED16F0084850A76E2594F5D0F42FE673E22A4095A92D904B2E62EF4C7B408698296442771A6453847CC6FD31789B93E66852CC147A2119FB6818B938F1760E2E3E5062B589AE46358EA2412837DECA2FD806C3A5086F381D88A7303023DA8A6F980302BB6F179C580C0C9ECA73EFE45390475D313023BAFA1C98051C97CA070D22022E62E1F84F47AD66B648D1FE9190D059C2E89D3EC50E0F259FD50E00A83C55000EBBF190A5C189839B3FB86A31F34D2D02C5AC8B11914D1CC4C06E9B049A79737C10676C9A91908310D07B3C99B7526EC6A11DC4E6EA610E3FDA3A46FF26927451AAE7330EF9531C5DAB1CFC5947CE18451532FCDA3A0B2F226A66EC2B0D8BE105D135583724DDE9ECC79BBFE62E27A3D0EADF5324E18107B063D95EBE660B15E824F59727638F479E9C6172DF13EAF99ED067836DAC7517AA3D34B22ADC9FDB4D713E910E828FC760EE60E6F25893C983C0C9093165CEE62C44B6267C4F753289773FB4CEA5F9737C32E465AC1AD8370E8BB4A154B03DF64C5B075A05E2AE6F75AECBAD4BEF479E9FA6E4A8815C46C665F9787FB7CDDBC0F12EA9D45408FAC60487465A7FCE4DDB3CFCB6692E666433780C2822543BABE739C4B3FD1D3B0CE20CF11E5DB99AC374EBF2C4D52A32B355BC1A0707B8C5D1E144FCC3D7EC2622543B35D777279AC0270BC39D707B0902689991DAB989EFCAF1123A44962861D2F119370C1F1C4885476073142AC2466F6FD30611FC73EE727F712C3D20431DBD98849D8ADB0CF590178EE720F962688D9CE3AE9865F8726A8B9DE498534C1C876E81E227B6CB8D67946D06F703A9BB4C3FC6564AF4AFDC90B2D0ABE043A81B885D129BE571669D3E2CF2CF83B091A1CF30716FD59179A5AFCE12677DFE32CEEF83687FBF64F3EF6B71E4DD95FA72A2F3185DD2D7523D22F0779F3CBC32B9603FB4E7A14DACEA5FB2EBE1DD646C4CA21F767E5F22872E3601D3BAAF84E6AFE8DC5F0198D00A7023C38EEE372112E22FD6D06FF5E2ABB0FE45FBFFE079ABDB336');
INSERT INTO "replays" VALUES(3,X'7801A55BDB72A3480C7DDFCFE0D9B5653038767E2535E5626D92B8864016F0CC6C4DCDBFEF515F90D40DC4216F80BBA5D3BA1CA91BFC3BA97E54CD903C262FE55B75EA87B21BAA4BB2494A3CDB6E92F7BAFCAFEAFAE471B749BAF6D65C70996E92B6BE54BD1DD1BE0FD7B6C1E3DFC970EB9AD31B8D28B65B4C7EB93E0FE6FE606EFB73DB55BD79B0370FBA5B3FD4959D81279BA4BE362F55E7476C92A16D4F7539B821664E737BFB0743FAFAFA6E451798579E09033F4CB7F4F4AD1D5EC5B38C9E9DBBF6E7851FD2A3FE27B4B2CEE75B37BC3A1029812AEBBAFD5936678B020FBE57955D664E3FF7756991ECEC9A4A3710EAF06B47B71872FE6E97490AABB2ABFF33B77648F55C57BF4ECF75DBDAA51BADCF65DD3B7FF0D0BA7C399D9D3AA3FCFDB51DDAD3F3B5B9F6AF66D88E7456DD8DFD003B94BF4EE6193C9301F07B050F3FA67F63E850D575F23874B7EACF9FBF7E8FB170A9CA7AE020308E377E7FB9951DE662E66B6962E1E9E909E140964EBE6DE8D2FAC7DDF4EFD74BD5D10DF4F22FF33788B2B7B6FFF7761D5A9A855B3F0B775613FF1A6AF3438D360F2967119BA702DE44B04316AE78B8B8716ACEEDF97BD796E7785521765EA200AB906F9E806102CEB76F14E0EFC923FD3E8249FA01BAF1503D254B78116AD980AEB02A1090CBCBF5D331439A18EB91B7120A394D09C78FBCDC10C6B802B22D0F9B03AE14419603AAF0AB1B80E1C5B032E50F8549FDA2D4E146AE59CD32E6B1D1ACD4E3F98C52F58B9A831B65BF10917009CBC624B74EC054D3D51A94A210029B5FA8FC2633DC50F53FD54BD9709AF795237DA4FF05545C392297F34C3DF0F50144052618A79D0D37D8501DB334195E41B94DF268084D8A32D478BE8DD5C64AFB7E6D4030865581CC961F43380C0ACCE7590E8CB655322B948240A2C507430C5754382A4F7901970B8275E0606EB382E656D7B8AEDB1ED58A4C420AEFD302B9AC253B7E4D0B950E8342DB5B5B88D461494FBF9D1FEE40F067E307DF61943F60A94B75068FC32D182F2B8EAB1CA270BC5C7F5031958165DDDA5565DF220A38F1A83DF8615A8BA7ED268596AE3A57F4C4A869AA5FC3C97A0E2B62DF1F0357BC943F2A17C1D4748868440521BC2E2821C42785F4A4986EEBF5A8329ACE8C21054479148861E4E903F0C9A92A9572011E581D6A99F1F389146190C2600281E1B88481007A03B2E524D17C02831406A98C21230BCDDA81007A0CB87076009A91203F81410A5351949185663150F738826067E06A0D08254D79232B1651C8486277E0CA0732B8668E5BA7F2D0CA1B13D149116998A924B42C28F2507B916C242D2832C975FFCCBBC844F6251994BB2B29228A632548A9A75E5BA957C994DAED8505A034BB8A3B6FB8188394A5826847CC26F16B0C6ECF636A2A07112AB5ADEEF3102E5DF5D3539A14A2628023717428C99570E6E4B04190DA1C4BB372629304A838B777E41789213089C82B5E0D8CC3DCBA10D351BF7030E27439340A6D096158992D0D7E0FA41062D9B263B032B90AF896617780D93ED1321895D212811EAA6382E7B869D87F554FDC35585DDA4E4B6DC3CC5AB96D00C48F00ABB601E375DB10F582537C65618F6139C68860AC74A3390B8A6609EB21084D4958B2502030A9F643D4DDAD432AE7239CA3F93E5B6540C46925A5403DC7EF6EB15C65B25C316CACC3AB5D48AA088592A6F92E2C5782605C868D79E34C27F725E8EF5C0BD8E0B480BAC4E7EBD02BC68AC1C89E0E0B1226D907F547314D9689F4524CB3CA24529A764C18541A853D110ACBD05AC74869DA31C4C732B4A4638259CE31AAA95BE31829563B2604A34D62F76ED624EC180567B6A989C3434AD38E09F709D224881C0C0EDDA27AED35269162957F08E5AC7F288E3D18CC72FE09B6FEAB72474A562ECA29AB64BC6817491A6217E16A55EE4869CA45F922A9ED64E6631E73B1681E17782D6C169C3C57044D88CD1D2FEC6C544D770B517575A303C1617985F5C68A691BEBB897E0FA8A38F878B4DC975B911FD4D8287D1CF491B4995DF3307D5484EC82489F22FBFB93584953714A6AE6E37417C43767CE9A3855D2549C168BD9B20BF6B90E85EAAC676D31D1F5387923FFC4BBB4EDF22E4D334F58B245D3B393AD2E561C1D78F8AD81648A3886A414A5BB20C7CAB92A8672D9B4CCF3DEACE9C2FC76F28234342AB11B50C0725BBBA6F35BED06F2E080734CCAFC88408D3378A429554BE441629AE699B4895D069D34FA33BE9C86E01D933D06F54415F209F9CB6F4D66C0309DDC453E924E20FD032ED1BEB490170BAA77A479D5240E0CA38072EB9F20A5621F182F0081708B0BE9CACEC294482F4D93D262E399CF1EDAAC2125250D8B63822E960F1383BE888BE72A14529ACAA462B14CE492A039C5D59EC08745B4218CE3424A531ED92F12741E1C56B02D3CBF21953E718CE6E42D10B4DE922E1FA31574BA24090147EDF4E665640349AF8A396203C9A12A58F621138B66B8903C8C595CBFDC31D5B8D0FB776D4AA60A987D588F540A87F31C969501A3A4E9800951487BC8BD1E664D6158631229563B67710B59483E61F7C0A86B325949D38E09F9449A84CCE5B990F31835CE9FA6AE318814AABCF3109E2CEB18096860CA3FB3E91CE54C21A529B73C84A4220D12EC691C06AC829DB2C62452ACF2CE43B85512600CFBC5DE41DD531BA515789464ED22329B622D3EB2DE4FF3ADAAC36BC048B1CA53076AE7E6C0D833C4B033518CB2068C14AB3C75A05A790F18CEA3AF86CD5E82516E5A02F320ED89595379B4C2324AAC72D371C14DC6853E8631CB81F96ACC28B1CA4D475AFD8C9B0E946C1E0CBB0931F305BA534295938E94F57350E4BB277612407D89680E52AC7252BA0DDF6909A6390464E9BC64EA007FEEB122689460E527E059B08E0C617694DA7BAD4123C52A57A5DB308655693AC8066CC65BF79726252D7052D8CF2918C760D33A559DEE87A1A405BE097BD700C6641A8575691649B8C13F522444FB62A332DCE01F970EF0D406FF18B465BCA72E007461838F5F5D7F2C76F7C70C11225319D127DE2D2A65880F56B605B92C2BE37C57FAB645A1F445A7934EE707A7097780E1D3043881914F9B49BDFC83F0CF1C2684569AAA053E683E3C4C50C282245AECBB8F9462BE08E0629AEB3C8E68F71A05AF15E7DC405F0CCF1D3E1F2DC9DE7138A5204A0F6607E4E97C38D90DA90CA3B09B0BC2569A0292D9F9390CF3253D71B84ED98914CA2FDCEE582B47EB1D8055B462FC07D13A7168EB5C31169BA957D5D9461FDC429178558D3B3EDC89AB9EF900FB5435F4111E98079F241EF35D06D6C023BC49C56775C62B370A2BFB31387D46673D3DE0FBF5AB33A0A5111893F8CB7C338F6BE8A6CE0657F0E77B7B6DF056F6F140261C87C3E4E3700C72C321C40FDF656A3C444E8CC7533F3E4DADD5C7EF4CB75BAC477119BE41BDF272918E50EC1AF93BC7A54BE3447EAB7315F337086569BB531D5A181286793A6C76D926A50F16F1BF81C67DC0886F6BFF07A40545A7');
INSERT INTO "replays" VALUES(4,X'7801AD59DB72AB480C7C3F9FC133B565C07612FF8A2BE5E2E0B1438580177072B652F9F76DCD0549D890D8BB6F663CD3D2746B24317C46E6DDD47DB4898EF99BD9757DDEF6661FC5518EB1451C9DAAFC1FD376D1268BA3B639D77BFC4CE2A8A9F6A673339A535F3635863FA3FEDCD6BB379AB15A2CB0F8581E7AFBFC681FBBA2694D6707D676A03D777D65DC0A8CC45155D647D3861971D437CDAECA7B3FC5AEA9CF6FBF31A5ABCA93835E615D5E900F3C982C68F4ADE95FC4584A6345DB7CEC799086BA0F58659B8773DBBF782712722AAFAAE623AF0BE705065E8D71DB5CD2DF5D953B4F32B7A7DC4F8439FCDBD223A614AF6E9B64D0E46DF58F7D7453CCA1327F7687AA69DCD6ADD5435E755E0F9E5AE5C75DE1CD59E3A797A66F7687B22EBB173B2D239BA63DB30EE021FFB3B363502685C327038537C95F98DA9BAA8A367D7B365F5FBF3E8758D89BBCEA3908ACF056F7E3396FB1162B5F721B0BDBED16E1404C47CF31FD74FACC3FC0099EB6E4E52B398E87EE54EE4D1B3D0399A073C4297E6275D114AF6D9317D6A84243982AE8E987001E6F85596F89578DC19565654C3D60538C017CEFBAB4F44CE17D8A365B2CF4FC455D8F8D61E882C8B7A6FBFB5CF68DE7957D575615FDF887A7611BEA41E2290878A8B6A8F63FFBE0B70834D68939504B050D8AFD98B8E0352051F92222057022E62E67315BCA969245D952D44D3F0080F7C99E2A230A57591C9310B680E5E1A79A6FC7792B001EE97675D51822B8F92C4FB84DD5BFCD31AFF99877C6277D1CFF3D52B1F1895CAEB3F520D48774FD0017876585CD0D5BD8F77E45FD0BD26D1D6D6C32933017E62514E8171E3CC0885CAA3C58090FB0CC7B2015B8C1070906A9D8877431E74392244C03D67927A4D83738A1D0906785176BD8996422C9041558E7BD0029B78BA1B0941AE9E32C13A455080896833811097B9A0C5B2C8BF3D07F240EEFB5AC5173DC3244AB6B496C3912E42CAC08A1CC2D244FAD417F30061DA2B62FD1F750D3B25C3FC59128BB3E6C072A95A045D574E865E8C0248FE9D352D9A39A6F27848362A7A071D01B21CBB0BBFDE423F49D335F71980C6F86C9F5B9AAAEB9FE851AB337058AA8ABD9B25BB87228D5C9F22E0F34CD45B5ED1F44FB7071BA15980AA82C1B913772E26A4001C165E1E950DAB7E6C367B68462364425C5A24B53180A99915AA6BC6B90A82CAED4720A874F984CB7D3385728D15E7128677492A50F9A9227BD8E77730B2512E4D6AD484A240E1F785BA86C47780B21124B25BE6C3947482AD32FEF05DEB0BC37D42189A6237536FDA6899085995039E3162F041A304470AC67B9906594431D7ADC9780538737CA5B21012BC7D2D54C02BE48887EF608782E214EE6B8212382F5DB32A283FC26295E1C5CEFFA9018599B25D5A0C9833B5EE70FAE4A1F374488A3DB79A1E2F41B2F1EAD4CC33A4E1F779D1689A6C26199CD7221CF3AC729F6719717124D658EE56CE6C8A8AD0B858133070DF9174F44D454077B2CDFE9DA40B6D01E6FA8251E85EE41DEED1DCA768182DC9AC2D073B471F1579B3FFD6ED083A3291BB75AC7FCDDF89296A54245788E1743BA95F1620A1A65345E44B242D131F430A75E46DA06DED82C22F94EDE1CDE0C6FC93C6F3AF22883CB7D4BDE648B0FCF893716FEC7BC4914657B35FBA2908DD679B9EE7C5B51682AEABFF182EA58508F377F671ECA249A8AA1D55807D13764145FC1078E20DB370CEFBBDC3BD4B85EA2C37628FB2E92D25E86B404D6D2D091916B555795C937174E48F74A23D1B4345450A517929427410A0B039EC45BFF5DA44860ADD1728E145B492E55BA3352149A96866A99244549B3941D194B035AEEA9150A4D4B33DBDFD97A16B8607144CA98A9151761AAD0B4225451251722409632B8F9D4283D8624FAF333A3609530EBD933335EF7DF5A0985A68499F7C226BBFF4D1885A6845953F29E106675BDF9B72777F41AF4735914A89665FC0E206264BC8A4509D74077448802D5DA8C5D51477735CA83D2194EF3932DD6F83AC8C3F99706FAEE226E83B45BAEB3FBC16D9072112C0F6F10CBA7F5B52B95D064B9DE4DDC02ADC7A51F3C8B5BA795EC941158839DF461F6D6E907762E5EAEBC2DCDD3F8DDEA073E5CBF6C9A2046DD3581C86F5EABAEB4CFDEED213E87AA271BE858B7823034D53FAFC7F95CF4812BF9C6404CA00F04143764836D75693E8580D8D308A238C99461BFA3ED4C4DF771B8C2C2DDA1770443E86F70FD54E55DBFA3CFA6F8DF7DD5A31705C2C757C8D2DF16BABA879B438CBB2F9FEE379D70F7EBD494355AA5CD82241CA6638757A693567E7A9A4ECE07491E1EBFC2FCE4C1A91EBE165CE44868B92F87CDDA23125275AA88D1F364C51FDFE44A3CEA5E025E22F1ECB76CC9F3DA4DED1BF0085EB68B384DE3E401AF15F8F85B8797B3AF5FFF02FEDAA2A3');
INSERT INTO "replays" VALUES(5,X'7801A55ADB72AB3A0C7DDF9FC173E64CB82469F32B9D3D1976E2A69952C801D2EE339DFEFB59F2054B3650DABE05624BCB5AD2920DBC27EA55D57DB24FCEE58B3A747DD9F6EA94AC9212F7D6ABE45A95FFA9B64BF6F92A699B5B7DC2CF749534D54975664473ED2F4D8DDBEF497F6BEBC30B8DD8ACD7987CBE3CF6FAFA4E5F76C7A6559DBEB1D537DA5BD757CACCC09D55525DEAB36ADD8855D237CDA12A7B3B44CFA96F2F7F30A4AB2E57637A8379E59130F89BE99AEEBE34FD13BB97D1BD63DBBC9DFC4DBAD5BDC1ABF7F9786BFB270B2225506555356F657D342870E35929B3CC82FEEEAAD220C9CD9A4A3B10EEF06F4B9718727C36CB2487AA6CABFFF4A519A21E2BF5F7F058358D59BAF6FA58569DE5C30FADCAF3E168DD69E7D7A7A66F0E8F97FAD23DE96139F954EDCDF38038947F0FFA1E98C900F8AAC0F03EFD07437B5555C9BE6F6FEAE3E3D7FB900B275556BD4F024DBCE6FD7C2B5BCCC5CCA752E7C2C3C303D2E1D81C9FDBA63C3E25BF57746D48A20BA48DBF288291B8EEAE97936A69E48608EBFEBD5DFA66B8ECB541FCE36C609CB42F9C6171C4B9F55B22AD47103853DAE3E80539D1A63C1A5CFAA13A860E76B840BE06ACCFCFD2EB8B17F49BB2FC9AEC45A492AE47447193707813E202F616863D8618C1583D00AB8B1D2C7B5A1060BE24614BE0118B15173061B9604CEAD4601EFD2AA75D08B2C585F0272E602D58CC9020CE3B962122299605C816BC308B0B7B1BA37DA6F1504D03140E30CC03045A0145D810D34494A687B188FFE615AEA5FA8F3A97B52FF34E59D147F99F20C5CA0A399FA7FB81EB0F699A53AEB86947AD0D94497C0D49FF04CDAD93BD56346E4B6BE3F136B41B63EEF9524361CC2C60330D484B8E87956FC9B1D3B4B530AAD00C02930621C2D75FD0E3A841E5F7881F93588B0EC88735302A9363D574E85C149E74BBBB5BE60FA4307FF03EEF6F2880C0DB4E78A376A2D1480E82A0915FACF2E1DD92B300CAC7CA0D5E10A70FA8D6491DA181D44840126B43B69DB06E32993398E9E3EDD7EF1246B7256627CA599E7F40EDF323DD223379DC24049D3D43525808BCA0A67336C6C08CA12D720CF86712433E553A83164C63385F5E69C7C2ABD7986B55D935A8342728B4037BD5BBB78735186BD551D175B2AF6F5585C6A2FEF607130630C190535C39F273F9AAAC4C1472B9E8D5C4BF0D21FDF23B016E210A1BB7239DDFCF856DCBDC7BBFA0CE48F074CC4EAD7AB34BE0369035163B134A8A940D2499E5EB983003E2AD1918F4893C69260A4780C97391A573E1D8B12CF24BC12F2E5EAE9C3ED55F63CD4A096D6B99FCC2A60795AEB5DF05FACB01822FAF87F9FD9C1E9AFCE4AA4B1E3911082D93F91D4B0BDAD50E32BFBBFBA19B486F8D2B19A459B91D5FA997DB057885DC62BC94DB88D7117D30A8877C1CD2832944BACA8446C00F13085C31FE3741523281E05410E31008CCFD542098853B4626D24E5AC00DA7903C1DA282E24604F68CF60E7CAA6C0DBCA54CE106A6E55B1A5D29417B1EDDD3A45FD8D4B0B2E75595A5F3BB1A8CF5E2C4AB2B2DEEE5A6264AFB9486E0E82B376773893F01C6273E71EB0AD5147CBC4112990FF89F647EC0A5863C34389F833E088EC8055B0D664C8861B60D82274164329BC7DA840311157294D529B726D39AEA6E3AAD4D6E995088B48E43B10005B70652BC30645476D32836326F6D2C44E7FD422CB835C1481E360BC14886C41C4E2D986751E0D432A8229DC99756B835271B822B70012B338017744D01511478BEFB523FD32E391FB26D66413A0DE598A53FF5130988F525E314EA0752F3330C5E3F1604665E3EC2A21FE99B16F56CE3CC5672730D5C538D335F07F5C1DA9E6E4CEC342DB7D6C8A4B1BE37351FC3E57CF6F082E743A430210A5FDBF96C6D6705AB2AAF302834FB9465BAA2620CDC96D097FC1E5E387E59D9B42D7111C4BC39C1FF5CE5326E4D147211B2285068F5712830EF672A27AC09C52F484E782CD8D944E799C3E0D9A0CCD48FCFF15CD49F716A3C32A5F3E4E3A5EFC4612722469815C414E18E5086844BAE2786E5E48CE0C628B835490C1D37784802142C3D7E4E4CA09DBE508AD9569CF3E49EA066B2F9C4B1E0D62423B3A592D3031297209E1144C5A9CC0C23233A69ED0D3A69ADF0E385385C440F20248FB42ACE2393B99C1F95819C64CE93C91EE2F0F971DCB815E17B337BE0D602E4E236EA76266E310AE2C85913C5BD09232032B930E7EF703B073CBEBC97E790B0267268332331057F82E5338811F02D891166253177415230BD2BF88ED4D3220232E4E672BD1366253FB3CDB0E04FB77C8D8BD87C811F6E4DF2133E2BE32109668D35C3EF84849B95FC846064CA06DDD4C2110C7D2124DC9A20661BF6661E12FE344AD0C29E5A7E2F6BB96541D1969A159722199560DE18495F880AB726B88950F0A8F0472598E531F856F09D44E166254554ACD3210934D1C2D11BC9CEBD1D9EDE4C86EF940A634E1E3B3407780C2E606DCCB662C1F1CCDA34F28B880D47967CFDB5C78DDA258F04E2CC9E6A0A3FC8AAC14FB105F2F86189E32E7A7A1AFB898E67A3710A8F670BD63A7E3C9B003C7F3C8BB6E823FB0E0B7BC8CFE108CF761EF3E73351AD1BAA204E08DB786C48595CB3A64884AF3E5CB94CCDE7DB56F027E7A3373011E226A25D834DD4E1B996DF796E43F8426C367CC78A658F15FAA4D88CC4DEDA1B62FFB33D5F24DC3CF4BCE95021847BBEC5A1E386C0210B5DD8BD98426A688C791B38CCF7DBAD210ACB7717C2AC90A2DDEC696ACB1781795E213D9C491EF5A73C0755D39B5BBC35C30B6D6B0EB77008C4BBC3AAEC7A7C6484CF7CA031FAC3227A6348098B0FA12EF6B5B2F18457CCB86F3EBE32BFE9B06F7E5D9B4B8DF3E47E4D8A300C47CC46868352373CCDC478FC338CC76F6B9E8FDF1A11711F2CECC2FE0F624E9770B156BA799905E3782B4DF938FD991C8F9FF6483989F860BD0FEB559AADD22D8E3BF8AEAC766F5F3F7EFD0F54BC3EE7');
INSERT INTO "replays" VALUES(6,X'7801A55ADB6EA34C0CBEDFC7E01AFD0AE1D036AF1255114B26092A852C90B6ABAAEFFE7F9E036343A04957EA45183CF6373E7BE867A0DE54DD079BE098BFAA5DD7E76DAFF64118E4585B85C1B9CAFFAAB60B367118B4CDA5DEE36714064DB5579DA168CE7DD9D458FE0CFA4B5BEF5E89225DADB0F9581E7AFDFCA81FBBA26955A71732BDD05EBABE52660756C2A02AEBA36A1D4518F44DB3ABF2DE92E83DF5E5F53748BAAA3C1BD629F6E50561F08BD18A565F9BFEC4D6D6B456B4CDFBDE2FD252F70EA95EE6E1D2F6270B222250795535EF795D1814587851CA1C33A1D75D951B24B139536E09210E6F5B7A0449F1628E490255DE567FF5A32151874A7DEC0E55D398A36BA987BCEAAC3D3C69951F778515A7859F4F4DDFEC0E655D76274D16934CD55EBC1DA087FC63A7D7609935009F152CBC89FE0369AFAA2AD8F4ED457D7DFDFA1C7C61AFF2AAF74EA00DAFED7EBCE42DF662E729D7BEB0DD6EE10EDDB9DCAB36780EB79ABF7B80CF1873D19BF987C4988A8852F1D3B1C50B92E27941CACC03A4E4706723AF688A97B6C98BD3B27C08D57BAC18BB7F2CD02E43F46BD3FDB9947D435C1791788C38A27B787E26BF3E071B3A124718743DF0627D0B6A2FCDED0BA50A40C337D31E4F29742DDE08BC78C3CF2208C5F1A121CF5C3C087ED8433137D18BE0056CCEAEE1026AB147881430C1CD8914EB1A8A3793E0A64D68600AC6E241ECD0523C37AD37C340900906E241A849BC6107C04FA1656E1BEC993737B88F5F7A1563A7D1D0338F709DAA7FAB635EFB30EF944DFA08FF3D52B1B2899CEFD3F5C0D587A70C8960D855E8D4C04238E84FC8B675B0D1B98C739948679CA0512E1F6FF84E217F9D7800D866017093DC018133834219860788B90903D9C12801BF4C04CF03D8B7EADDEA9E8B8646A78A6C55DE3550A466CAA1CC30F1CA80AB0EAE80C230C366628F11A25B95113383F883008DC730EB13C7F28DEA30F749C36E406D99505FF1A67B92ED0AB9B45585A2E760535FAA0A21A43EFA9D714A0866C8A391198FF99BB20648256EA4762A94DE960E3E57FD44679C8990BC5E8D240B2726EF7251E4ED86A8BDC381380F019CA78579F3332FE29CBC05796A9D6733D108670658DE166BF22FAE4CA1912866E9C01F07CAB9432582893FC9288FCE1F86E944B0122662197A9ED3442D821FA031BD3C2EA5BBE889B98A38922D81F3C9668A81F312DE1A278BB67962B6F1BA1069E69E108F0CBF85188F96635CFAD5C3487F2CC6D714FF2CD028C8BD12517BB57371A79C284DB01082E36C49696BAE6CEFD0BCDEDF613AC14DB84FB268BA98D29053803FB96F66EEC0207809F749280D722D8AD08E5757DD079A10996AD683F438555C8609D5F27B296B4C25063F52BA1689822080C5AE9A6038C2202430C2FD0A3FF6C6DC53A0A8BEC4644C636DB2CAC2800D66B6B3192A8573222C544D875197FAA9384AA38C2BC49C81085C1FA5493057CA53905808DD7EFA16EB3B245FA12386970DC4A62E4E717F21B2F6AAC0B466463A3E4C5E69DAA421E9545367F21A7026D4B3251B2D2741650F7FA56227D948731201AF123E13E1E043137D8F43736E22B493C59C1C27CCA17D6803CF8F50706E32B4294F722F92BA48190A1FDAE362E76C32E9C7276165F88D1CD2859500163FEAACE2EE1704C65158719050D0E09FA8388B61A5279861FA12B19521DD70AD5C892D22F936B66E80F30FB105EE77C596813C44049F07BC1A9C31BF0F30CE4EB8761A8DD4279C2AE169D0BB3694F913D716DC8407A58BB53359CFB9B66BCAE1497373E69599C2F25B6838EE192A52AA67DC0159C3918CA6216A38E009D69AACF8F3FD93F428B860BB6F16538A3CBE97B5AC094F675785D2E064A7C11A7736347A1DCABE0B38C32B609831A42B8DB32407635284F167EF48D080EB5B7F02853315FE9491DEF931A45713D069E1FAA957736EC23A1959601E05EF0867EC33EBD553B3706EC22CD96247A8BDD7E9C21B867EB19BD3F9F01A970DCB6FA66C0860E9CDDD189294371854E5CBC6C3E362D9803C9FA8584306868F8FDC32D3A2A149EE2B1AD7C1F8A2019F1B90DFD490E1A8F7140D0B795C3484129C477D5B32043361B72C1B298FC5791AB1D0C22E5FB7BC1D7E10E982AD8CF46C29C6D2EB958325DE85CA318931C14D46FA78E8E42AE135C0C7B9B0CA4F54C2D94AFB8C8B82487E29A583AB01CF6F329C9B7CDB265A7636DEE943181BBE04ACD45C05DDD025A6A31678089A3883E5A6438C733313533CCC49A4087331E409393CAD244F40FE4F72E8939F06E2E63B2B4BEA890E3637DECD9CD567931B008BE90EF4DF24932BAD92853DF8E7E023EC06761DCA760982D805AC8C568A476E10D62BA514C9CC3165AF0483B8666F6E3FC5A0DB8F1F723F0B79BE5F7FD6DCA99AE65F5CFF60564F0D1B2CA11FC285429577FD8EBE62E3BDF9C84AF7CCC41F1F854B6B3E93DCE84A014CF48768F39B9A1BF3EBDC94355A2BDC39603E1FC8E98AD791436D53F248D2E314033D44597AB2AC651FC5C6E6EEE3CDA4058125F7A53F2CEFA022A11849C7AFFC840125BF8C17EA35E7A7FFB580EBD992F60DF408BD6C576184BF18F711F8165FBBBBFDAF5FFF038E0A212B');
INSERT INTO "replays" VALUES(7,X'7801AD5BDB729B48107DDFCFE059B52509DDEC5F71A55C44C2B62A58780125D94AE5DFF7F430D0A707062365DF04627ACE9C3E7D9911FA95E4DFF34B933C26AFD97BFE5C3759D5E4A7649164B8B75C241F45F66F5ED5C963BA48AAF27A39E1E36A9194C529AFDB27CA8FE65C5E70FB57D25CABCBF3BB3CB15D2E31F8F5FCD2B8EB83BBAC8F6595D7EEC6CEDDA8AE7553E4ED08DC5924C5F9F29A57DD138BA429CBE7226BFC236ECCE5FAFE158FD4C5F9A335BDC5B8EC2818F4E66A2977DFCBE68DEEADE5DEB12A7F9CF4A6DCAA7F60569DF3E55A356F1EC44A40654551FEC82EC716056E7CCBF376991BF9BA2EB21649DAAE29F30F623A7C5BC9251E397E6B972913E65955FCEB2EDB47F29722FFF9FC529465BB7437EB4B56D4DE1FFA6891BD3E1FFD746EF28FB7B2299F5FCE9773FDE61E4B65CEBCBAAA1FC043F6F3D9DD8367D600FC91C3C38FABBFF168931745F2D854D7FCF7EFBF7EF55A38E559D1A8089CE39DDF5FAF5985B118F996392D3C3D3D410EAD53922F8B27D83F96C76F55991DDFFCB5F9522F2028BDD8F0C5367201F383C9D404EC89C365D2D0B44184A9BAE7E823CDE9A73183B0C6F7B2FEE77A6E4A99C02CD95C60FD06925E60866E5E9EEC8BA8FC237914D0FEFBA46E40216E3DD11863D8D0856F181BC618E8B06BAE01B7FE389FF2CABBA703656CE2421F320B34170614BEC9904942FE71BB9B82D6BD7832F3C1901F6B9E09ED2B9BE168FDC61870A4AADFC2EF7414EC8D810700E52194958E36DF18860C4E73012CBA6476209EE24BC30126523CB0A0177108F8C64DF48523DCA5EAAFF96B76D130AF739FF411FE27A4E2DC27721EE7EA41571F5CFAEA471D5D6A083340D2BC21E55E924797D0D8944B8DC76B5F6D9CB56FE70BF24B3B08C8DAF2E3128E82F28956B21C32DAD2D8CC510AACC5161F9CD29C51E0A43A6D960F8B84F2ABC78638E957D0BB363916658DA225CCA0AA3CC42743D6465A6C6783CF74B6CDEEFF994D2A8943D3D1DFCE183026F3628D4FBF3C94190BFFBDE81E9E81FB3712D6293F2281480D8187A8028D38D9E88529C2D031BA3BB5B892441569A057B605D8AA8E95F416EC26030122632F79080286AAD64D9A85B9C0059D680DACBDAFF57344DB23C4875E47EBE5B48EB08651D56ED3ED8EE9A8C210E96783857EB67403F41331327BB6816A5B0F049485AA9DB17055ED0CDC46B5307E8B6A593218AA9251BA67AB966D01B6AA760D5DC655BB27D5629887C0D52C2ED941E4B03123D1B58060A998C86905DCE737A5818A551C4598EC5B6B5E05D24253B237A0A49507EB5DFF6AF059293340A39FF564E05CAE45014A4D9AB734C4A761E5ADF798341E3133A61984CA1849939132BED2F14889E0359182F57D1229AFE7EFB27BE24EA2450DD2EA12655F7B19D90F7E777B49F4084B94912A3FE672C7D5914BFEB379EE7B090D8CD516FE6751BE66DF73DFB33C3869F483D09B4B45F2CA848ABA008D0C5FC936954BB6190F4B63E307E164ACC09C425FEF02E8269E56ED06B1473F848D741CEB9D8628D81AA0130AF1073360516C8803258F167F130AB666C2782DBE8AA310279327FE900BB6663C924A3289A308328847C19DF52D1E616BC623A9F82A8AC255828E0BF5087605F7B528DE5E5070BB1EC5005BFB338BCF3BEB759B957BF16ADF200710F12C68767D9C74D7CBCDC170D2160CC9CA5DBBEBE70C1632950FD371309A0F21D11E799BA087D04D42C4E23E498826BA429ABCA2781FD82BEAD38ED718337E4BC31C6941E0A4A80F2E15D49DB25EB33513E2E943D03E9CAAFC87CFD422AC1E03466968B57B60D4025F2E2E38C3918AF2726EEA84836490F28C4D18D79427108D98188924E52EBCF0C123012F5DB697C2743B18366B9CB3912AC30BB1CEE16E4C9D038A14CEFC2A809AAE8B33CED94CF6766BCE5563EE89426066D988326B74D6332B6E6752627694123EED500F8576862A0950914AC234CC18FC89757722A27AED4F5C14C30D9265B3562572A8112384FB1C25C468A427F606306CD68A45CA78048CE0ECE347A5620FADEEE1C618C60CE428491E3138DCC3A9E82016DE96DCC14ECA86ADAB26DBBA709C578E7156349A06EA35D6AC8FA65148B877594EBD8475DC935652B6665D2309875D63929B6B743A1451E744D908F78CDEDCF8A6D1C0720571D6A6D140043D7D3BB05E82B66137D0158CC1766E5083A1393A8A442B621CA2F3EC0F7F38CF60DBE8E7B23C857DD28CB58EF749EB71C0A64D02759FB44923FB460FBB8FD53E8069E3B85CACCCC61113D1C6D186A99C10B23469E398A6D4040813D8F9699450A5898DE77D0E9467C7A3E2755582C70F839BAD58EC93BBA5341837D6C244836A1A0548A0BC3B8D823B9E51F2C04B6CFF3AE6FED65EEF7E4F21397F6D5CDF462079DF64804D58C2D8FB419764CF0D667B8FAD98B9B793BD966B93874911FEBF2B354BD3DD59331ADA4A17CCFAA3F666CBA7E718E51504E1DFDF8E1B9B4647BBE913792E2E4647F7F0E1B8EFF8305ED985A58AF9600C18E5F930FBB45E98F33B2C03C63867120C970A75CE1F8361B3D63FD295B2524C11C7EF07AA30F54FD0F045233D2CE2DE9C2D4E6E429C031A58DB2E217CFE93094384FBFAE29AA688E61B8AB89B9299B045DC5001CFF4F36CB6B715F1E13C83223ECA5358C467AC558BF80CC0A688E3F9DB8BB887DD07CB5811BFE1F477176E9E298D6FB90C0A13E6F896B69DEC501ECFC78450DEACF183F2B9652B40A1E5733F79D8B86BCFDAFA13344DC1F7A43D630D8E2314B2FF65064C70EF98438C1B4B7CD1D01E7061AC9958DE87AD04255F097310D732A109066894895E4FF393AF316B1C23E96E82128683717FE818B6661C334011A344DD429ABEEB90CA5062FC33006355D2BEAE37E9A11B54C2D6AC63C2969D2909CE71C6947A8F4AD8ACF54F783C642911C63AD1AA87B4838AF2C16B6223AAFC713787275D313B2A5958ECF6212497D0CE308A03549A4B0ED242702E610CC16992F7CFF85A6E8862366BC51276F8D63FC1B831B9445D34A484AD5995CC47A12A0129EA98288A913DD2AEC5D1EB7CB847B2DBE3C11EC904FD3E2C0D541C5DF1227D4B7154659157590E03DE8C1533F721FCC982A4B4E704A161818EF3FEDD89B16974F410261DA3A3FD0109BCE3410930A1758B07BDBD090FDA5FC6071EB4EA938CCE1E200FBA944EC8C5834AE65C0F1A2B666E91A299DBF076E096DC285F8B7A94B7818E8C35A3A307F10F336051707BA38B57254521901C0F6C4425400C4E64D7981DA504254329E975F169960E5169967E10CFC429E1E08AAC26CACAD0316CCDC863B50CE38AA910DD76DA542A4069BF5F70673D37FF0C7760C34628C013D0C278829237D6F3F5AE995FBC0E6C16EB551FAD966129B5BA0D06DE54BDDCDBFACFF945DED044CAC48BAB1E076EE19755BC9253647583FF11E04D7EEC8EDD7F07E4251C006CF05F87B37F7DB415A5BC600B23EEFF15ED677999BBFDF4519E2FF891166FE0E205D2FE71B0DE3F0ED7FAC7E1DAEEF1746F9E97601C9AC7C8EEF9D5A6DD9676EF243F84075BF0CCE9AC8B35B59AE3C03EF7605E61E0E7DC3F61983F37A36C10C10FD6FBB45CA4FBC56A0389E2AF2397F695A6255EAFFE0F8B98DE1C');
INSERT INTO "replays" VALUES(8,X'7801AD5ADB72A338107DDFCFE099DA3237E7F22BAE948BC1B24D8580177092A954FE7D4F4B02750BE3C1CEBC8150771FF5E98B24FB2B50EFAAEE83E7E090BFA96DD7E76DAF764118E4185B85C1A9CA7FABB60B9E9330689B73BDC36314064DB5539D99D19CFAB2A931FC15F4E7B6DEBED18C6CB582F0A1DCF7FAFD51BF7645D3AA4E0FACF5407BEEFA4A19098C844155D607D50E33C2A06F9A6D95F7768A96A9CF6FBF30A5ABCA93519D412E2F08831B8C5634FAD6F4473616D358D1361F3B374843DD07AC3A9BFB73DB1F2D888840E555D57CE475615060E05529B3CC943E77556E9024664DB99D0873F8DAD22BA614AF66996450E56DF55BBF9A296A5FA9CFEDBE6A1AB3746D759F579DE5C34DADF2C3B6B0E6B4F1D3B1E99BEDBEACCBEEA8A7256453B567C703FC907F6EF518988901F8A4C0F073F42FA6F6AAAA82E7BE3DABEFEF7FBEC658D8A9BCEA5D1068E235EF8773DE421692C75CC7C266B341381852829750BE2066DC97F99714B434C56BDBE4C59174E09DA8A3C7CC69C09BD42EEC625D830C0C0D8F5A53F7DFB9EC1BABD8E1C137F7023B4686AC685D4E0AAF6EA2588550215EB43EA7822D43AEE98562FC143C6FA097FB20E87A7804E39325E74856E32301EAAD71D634C7E54EB59E07B567AD3CEC75A7618E58D41CD690303A9BC22B62EDE2CBBC0CBE582C10B04FA0D4A1F2F9E5FEA1C0B03202AF90C10B778B7E356125200AF002AF50EDCB38A0FE9721FA202E308B79F838CC0330310F9F9C720062F39CFF056AB16CB10466F38567B82ED5BFD421AF5D9A77CA167DA4FF0EA558D942CEE5743F18FAC3D31A8560942A746960D91BF44754DB3A78D6B58C6B9958679AB0166E1F5FB8E4AE551F16719A3AF3E442639E2D982A61DE350010D4A82754E5F765DF055CDF0409D70A5D0CCA13EC7151E18A07060662168C26794CCC797FE82E519CC7C66BB4BD96356AAD6E3058B2E9C4BA8233502B6D77A8EE021F165FB85EFE205DDC97E8F6D4AA93152289351BCBD6B084FA5C5578AE9A0E9D9BC223228BDC0DF366A8BF8C661E1F7E68861AA9C631449F59917412D9C3A2365F362C11170EC2E5957E87C3E40578BF51B077AA40E1345D90F7DF0B717E28DF29EA789E19D463608E058A764BEF7AA785921FC34CAB0A4523BADBD6EAB3DF8E99C6F8CFBCFC38E4EFCAE607671C218916487DDBA5C9685A1406A640533D243879526840D85CD6304929A107101CFC38F38249E454B46231EBA0C3302F97CBB3CAEAB311A38B13CB2B012C4A96E69500496E1E223E5DA110CF2716D5C9B19A8B048BB228994FB028D2C84C2CF0F04E93A7BF646F9269D6A6E7383FD7162CDEE5DA02E422D7A0FC0FB92643877B09B2AE37399F0FDD49EF7ED9E6771ABF5C990893787D357EA38BF1CBFBF37CF05E40C1B4C17D2C8BD65E1190AE88A59C2B005357FCB951475C1B1CCB5050BDE1713B8FC21172AF2F380AC9C8751409F385AB28C0E34A1952786EDBE2B7E9C8A8932D482FDB546DE79C8828B22733F427E127D940AD4E93DF0036D693F8E9F15A7E4F1BB51F159E1DBED1E1D91813D0F9BAB5C0CEB47E185BD24F7EF95880C1958F058EB9B17C5C68D591817DB557AFC248F46A0063BD5AA669EC150BDE6AA9117AAD16AA6CAE42CD90AB3CC1B8FC239387226AD54EFE8656CDF508F40975446E5DA477CC13127253E057D26A52EA84362CC3E5517235BDE394A5B75B3E9E06F7DD84826B834F198AA76BA52EA6AF039778F8A12FB836C1484AF83823EC6C94F0D6E3F810E5768CEBE58723A1561093FAD546844742A13FB8C41183E3D13DC4086D8298940E4EDC2512052F793F2626E1DA2431FE499113C383CA118327E7897B88E16A2531576335A1F3C3DF23866B13C464B495E7C43097A43C381C2D627F7C874B845AC14F76354A745A0D2E9961687687302965429B2026F389E12E31DB85711370A984DCE312AE56F0B3A67AC1F9118993F2A3A463E8CEF415DA04316BEA22F328BCDE649D22E2E40662B83641CCDAEF749C98C78BF982BA6A2FE9EEBA72E24A252DB4C19C77086F0D8E1651E46F7008D72669F11B8D088E8C9F8E5CBEDC498BD02669F1CF5A8C968CB73B48D9D0E017A9F71023D44A62AEB6BB8CEF867E4C8CD02689F17743DC25DE8ED295107179724715C9B86641D1837F372803C59373F97BD7E1CBC290870A6D10872F012B33A9BEE09234E30D0CAE1E0F5FE9C36D872F6D92272EFCCC2E63851D0488B39322666F387C4DED4C0E5FD696F4937FF85A80C11DBE1638461CBE30FF0F7737170E5F16F6189F638CB08BD2385C89C3170CB1C3974C58BF92B2C3938D8FF17A950E4F50E5E273D89A7142E7E41179529E15212EAF7F53DDAA9A6E92F15B166ED62D0C0CE1CE18F7FE55DEF55BFA091DDFCD2FBCF632B8C72FD2A5BDE636D0E84A014AF4AFE0E699DA91793A35658D1F3D70E7808BEE713A608ED3F16CA7A3750CD3D358CCC797713E4CD9F9C4AC558F3B4B7D373EFC72B4A6EDB158307E542AC7C5AEC5DDEEC279319FA7FFAFC0FDA72D92F7E11FAC77B30AD3388C12A0C20FFCB5B95A5FE1AEFB7FC2883CD2');
INSERT INTO "replays" VALUES(9,X'7801AD5ADB6EA348107DDFCFE0D95A058CE3C4BF12451683898342C00B389955947FDFD3D7AA6A2E86C9BE99A6BAEE75AABACD57547C14751F1DA273F65E1CBB3E6BFBE2146DA20C6B779BE85265FF166D171DD24DD436D7FA849FF1266AAA53D1198AE6D2974D8DE5AFA8BFB6F5F15D51ECEEEEB0F95CBEF4FAF9413F7679D3169D5EB8D70BEDB5EBABC2ECC0CA26AACAFA5CB48E6213F54D73ACB2DE92E83DF5F5FD1748BAAABC18D63BECCB72A5032DC6776AF5BDE95FD95AA2D6F2B6F93CD1A25AEA3E219564BE5CDBFED52A112BA5B2AA6A3EB33A375A60E1AD288C99A97ADD5599D1646B6CCA2C21C4E16DAB1E4192BF193395C0226BAB7FF5A321295EAAE2F7F1A56A1A63BA96FA92559D8D079156D9F9985B715AF8E5B5E99BE34B5997DDAB26DB2A99457BA538C00FD9EFA35E436412287C2910E143FC3748FBA2AAA243DF5E8BEFEFBFBE7C2E9C8AACEA290974E075DCCFD7ACC55EEC7CCD742E3C3D3D211D4C50A2E7CDCC0324139978D8F237530FE0AD9867C85523E6BDE9FEB9967D631FBB4B792A5AF510F2B65B046364B3CA0E45BE23E9568650D3EE06D3BCC9DFDA26CBF5AE500889076B62C0988F499A661972E1D64E311512C4C3F3B3AAA54B74788217B8D0A8EB6115D665E020C1B947B80DEB7C37F79DF6FBE8269842DE11C98237829D9085971439C758B81DBCDCBA7097608307EE3B30E08FCC50A199DE65F2033B487D214728231E8406620F1E02F982B9B3472823180839E28D78100C60A576E533AF710DD6BF8A735653A17785857D00C009605C5828E7FB7447701D0250052CF0DB728D0EA202A3FE15905B47070D689CD14001CE0CFA331D54BBE05B850E06778D0ED86675C02F933ED30A9CDAE2D3DACE79C0C39687F39B82D4AC6B6084E6C93599E08104203D3C1CAC6603DF5A363CB8D36C062E0DEC622E552D991B225CFAC8C24AEEC0AF152EE53CC81DCBEC605EE56CC81DBC0AA6DD31C1869264993603AF729D601A793541535EE655F288D2867596E974D5A3447EF5D399D1E2ADACD190CD2E24B399D7A283502B56F3989D0B3003080D91D9394D7CDC32ECE84BCC846AA04BB660C846125BCE3E3D610465795E351DE63C05258FDB872DCF3263837AEF10445160A4925628B990FAF445D0724B95EF8D23466E78E2FA5A55638A133534BF4D8DF6792A720C1866F6E153D708B0C952D2F6850829FCE510528F616C0A1BE61DE3050E3CEF023F0B15D4348C608608296AC8E9B004A51937F0605AECF086475B6A6192D068817D16D8107CDF01A773FF5C7EA8219DB72B9FD416992D1775EAF8D02796A704616B8BBC50CFD1C1A4425DFCEE8F460759228F81EEE7ECA3B0CD21567639FFA9EC6AF42C6C0D50A650FD72F307F1138C84F8AD0A11DF2B5DC715C03E924C45B722809C1BECA200AED002FBAC16A3A9BC208DB81622996F68B167BD09FBC8172C0A88D1D4D411A2686CF80500A4DD8FA4118AC52A4716C1A865EA73DD23CCF60EE93283A3784B2165381AEFD35DC2F343C2B690071549DE1E16FC2FF2D439562BE4805BAB7413B955B9B82632613C61F102CD891875E0394FC23C076EA8B206B8AD7D3E8694681421976537915B3093959F049115959F985B040F583FAB39C10DCE6695BF9FC39F70DF9C2B6E57BEE0260A6C3BAF458018E40B76A25A5EF88961670B5FDDE2B0F149A8953C2CAD7BCBD3E78C4FD0247E9CAB4393BFACDEB5C8E97A17727821A4E92CBEFC480EAFCE7487B3D134AE2C9033C093D1782807F24190C3C9844FC71162C23144BCC0BA6F8E26A097681262C0C8C8624DF487499FB76C688937C9662B06174862530B3CC0CA761B942D9B5A1273C7EAA1434D2D6065AB465F7CB80B349E688283CE7BCAE690833E0D4E6DB677BEFA4601E524C563C14D7D7CFF60624A3817617AAA8EB6622F52E5746CAEEEDE5213F8A98D530A849564DC3F4398BF8D6D829BC0F9DDEC813BDC67A324CEA7AED9ACD40231A784B9A5050BB8C89515E7FE54E5A4F33BE24C304D0EF515A0F8F2D0B013BBE083D0934BEC25D9A273BFE0828050FABBFC9BB9DC19A4A3E0267AC44EF5086E894CB2F4B64F568497731345B10B4F31D35A9047010514993FD442A6FA722D28227F9AEADC1732D5E7B5E0E82852DD83324078D21BE1292235ECC68709A1566AAE58DCFF312267E4509FDECBA4A161E271DD30A145F2DC9C9183B420393182B2A2C9AF9183C07B39E96EFF43398361C2FA4EC6637E9818B595E603D5C2DC4126190F00112FB04E0C13A097C3C400E347A6096BA3C7529FB86C9AB8DB609E10D30444B169426298AA259E276C1648D568CE505DB573B0B2708A5F73B380D8AC324C6C860E0E7FA68487D792E17E87E57CFF10BC391761F8FDECB5ED2E309D1A91531B164D5D370CB410DC0478EFD5598F5BC09AE13DBFF520E846CEFAA8EB28DBBBB01AFF6DAAFBB297B2EF447F1DA82318238C342A3C24C180257AC9BDB90BF1D3659008331EE156712604C2A215F8F49E19158432882C2943115ACD87BC8C5F0BF80C5D1B58C75C1B169A70ADCE03576AE415A1C5F27C13DC44D63FCC9EB6F7FCAFA3099FAED082738325CC17B373F15E55A6F3054524C8FB493DC2366DD9C9B6A09D8FBB3EA1D6DE14DC82362D544405F92E913EAE3B236B91BCFE659B1672E0132F67BBBB5FD53E6FCA0990FE46D773E53638F30FE50CDA346E355578653CC2368DE4F3B6DEECBC0B1C33D1A6C7A3F5F3366D6DF4F8E3017B459B0E8039E813AC4D5B610696952FC24EE9808CE719DFCFEFD85010723F16C6F6EBCF838E45ADFE1EC32080BFFDF6F7C90EC458421752FF4EAA1CBAAA0B36F3A912FD1FD3E3EBAAD25EF118DEB8EE41DD982FBAF01B46A8F39EF97569CA1A1DEDB05331F4E49034428EB471E47122E8F1E6067D2CE8319D7A7AC81AAA13EF4D9AB86F261E70C519DED69F4AF20E6FE6F2EF517C7631412726032493A0E315CB232BE914D2C29DF63E87D3E96FFF78002D69DF203EF0373EF489934D1C6FE23DC60C7C2F579B7FD8EEF045C97F9AD579F8');
CREATE TABLE results (
    id INTEGER PRIMARY KEY,
    code TEXT NOT NULL,
    finished_at INTEGER NOT NULL,
    result TEXT NOT NULL -- JSON, in which each name is player:ID, program:ID or name:NAME
);
INSERT INTO "results" VALUES(1,'lunch',1768435200,'{"code":"lunch","finished_at":1768435200,"standings":[{"place":1,"name":"name:Dozy","points":0,"played_by":"bot"},{"place":2,"name":"player:1","points":11,"played_by":"person"},{"place":3,"name":"name:Visitor","points":13,"played_by":"person"},{"place":4,"name":"program:1","points":14,"played_by":"program"},{"place":5,"name":"player:2","points":23,"played_by":"person"}],"awards":[{"kind":"best_cheat","holders":["name:Dozy"],"amount":10},{"kind":"fastest_slap","holders":["name:Dozy"],"amount":488}],"cheat":{"cheater":"name:Dozy","guard":"player:1","card":[3,"moth"],"caught":false,"in_dark":false},"party":false}');
INSERT INTO "results" VALUES(2,'lunch',1771113600,'{"code":"lunch","finished_at":1771113600,"standings":[{"place":1,"name":"player:6","points":54,"played_by":"person"},{"place":2,"name":"player:3","points":42,"played_by":"person"},{"place":3,"name":"name:p5","points":30,"played_by":"person"},{"place":4,"name":"player:5","points":18,"played_by":"person"},{"place":5,"name":"player:4","points":12,"played_by":"person"},{"place":6,"name":"player:7","points":6,"played_by":"person"}],"awards":[{"kind":"fastest_slap","holders":["name:p5"],"amount":202}],"cheat":null,"party":true}');
CREATE TABLE rivals (
    member INTEGER NOT NULL REFERENCES members,
    rival INTEGER NOT NULL REFERENCES members,
    won INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    drawn INTEGER NOT NULL,
    PRIMARY KEY (member, rival)
) WITHOUT ROWID;
INSERT INTO "rivals" VALUES(1,2,1,0,0);
INSERT INTO "rivals" VALUES(1,3,1,0,0);
INSERT INTO "rivals" VALUES(2,1,0,1,0);
INSERT INTO "rivals" VALUES(2,3,0,1,0);
INSERT INTO "rivals" VALUES(3,1,0,1,0);
INSERT INTO "rivals" VALUES(3,2,1,0,0);
INSERT INTO "rivals" VALUES(4,5,1,0,0);
INSERT INTO "rivals" VALUES(4,6,1,0,0);
INSERT INTO "rivals" VALUES(4,7,1,0,0);
INSERT INTO "rivals" VALUES(4,8,1,0,0);
INSERT INTO "rivals" VALUES(4,9,1,0,0);
INSERT INTO "rivals" VALUES(5,4,0,1,0);
INSERT INTO "rivals" VALUES(5,6,1,0,0);
INSERT INTO "rivals" VALUES(5,7,1,0,0);
INSERT INTO "rivals" VALUES(5,8,1,0,0);
INSERT INTO "rivals" VALUES(5,9,1,0,0);
INSERT INTO "rivals" VALUES(6,4,0,1,0);
INSERT INTO "rivals" VALUES(6,5,0,1,0);
INSERT INTO "rivals" VALUES(6,7,1,0,0);
INSERT INTO "rivals" VALUES(6,8,1,0,0);
INSERT INTO "rivals" VALUES(6,9,1,0,0);
INSERT INTO "rivals" VALUES(7,4,0,1,0);
INSERT INTO "rivals" VALUES(7,5,0,1,0);
INSERT INTO "rivals" VALUES(7,6,0,1,0);
INSERT INTO "rivals" VALUES(7,8,1,0,0);
INSERT INTO "rivals" VALUES(7,9,1,0,0);
INSERT INTO "rivals" VALUES(8,4,0,1,0);
INSERT INTO "rivals" VALUES(8,5,0,1,0);
INSERT INTO "rivals" VALUES(8,6,0,1,0);
INSERT INTO "rivals" VALUES(8,7,0,1,0);
INSERT INTO "rivals" VALUES(8,9,1,0,0);
INSERT INTO "rivals" VALUES(9,4,0,1,0);
INSERT INTO "rivals" VALUES(9,5,0,1,0);
INSERT INTO "rivals" VALUES(9,6,0,1,0);
INSERT INTO "rivals" VALUES(9,7,0,1,0);
INSERT INTO "rivals" VALUES(9,8,0,1,0);
CREATE TABLE standings (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    period INTEGER NOT NULL, -- the Unix time at which a week began, or 0 for all time
    rating INTEGER NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    moths_smuggled INTEGER NOT NULL,
    catches INTEGER NOT NULL,
    false_alarms INTEGER NOT NULL,
    best_slap_ms INTEGER,
    median_slap_ms INTEGER,
    slaps TEXT NOT NULL, -- how often each time was slapped
    board TEXT NOT NULL, -- 'profile', 'people' or 'programs'
    PRIMARY KEY (player_id, board, period)
);
INSERT INTO "standings" VALUES(1,0,996,1,0,0,0,0,NULL,NULL,'{}','programs');
INSERT INTO "standings" VALUES(1,0,1065,1,0,0,0,0,NULL,NULL,'{}','profile');
INSERT INTO "standings" VALUES(1,1768176000,1065,1,0,0,0,0,NULL,NULL,'{}','profile');
INSERT INTO "standings" VALUES(1,0,1065,1,0,0,0,0,NULL,NULL,'{}','people');
INSERT INTO "standings" VALUES(1,1768176000,1065,1,0,0,0,0,NULL,NULL,'{}','people');
INSERT INTO "standings" VALUES(2,0,945,1,0,0,0,0,NULL,NULL,'{}','profile');
INSERT INTO "standings" VALUES(2,1768176000,945,1,0,0,0,0,NULL,NULL,'{}','profile');
INSERT INTO "standings" VALUES(2,0,945,1,0,0,0,0,NULL,NULL,'{}','people');
INSERT INTO "standings" VALUES(2,1768176000,945,1,0,0,0,0,NULL,NULL,'{}','people');
INSERT INTO "standings" VALUES(5,0,1078,4,2,0,0,0,308,445,'{"460":1,"308":1,"492":1,"387":1,"445":1}','profile');
INSERT INTO "standings" VALUES(5,1770595200,1078,4,2,0,0,0,308,445,'{"460":1,"308":1,"492":1,"387":1,"445":1}','profile');
INSERT INTO "standings" VALUES(5,0,1078,4,2,0,0,0,308,445,'{"460":1,"308":1,"492":1,"387":1,"445":1}','people');
INSERT INTO "standings" VALUES(5,1770595200,1078,4,2,0,0,0,308,445,'{"460":1,"308":1,"492":1,"387":1,"445":1}','people');
INSERT INTO "standings" VALUES(4,0,921,4,1,0,0,0,260,304,'{"279":1,"363":1,"304":1,"260":1,"478":1}','profile');
INSERT INTO "standings" VALUES(4,1770595200,921,4,1,0,0,0,260,304,'{"279":1,"363":1,"304":1,"260":1,"478":1}','profile');
INSERT INTO "standings" VALUES(4,0,921,4,1,0,0,0,260,304,'{"279":1,"363":1,"304":1,"260":1,"478":1}','people');
INSERT INTO "standings" VALUES(4,1770595200,921,4,1,0,0,0,260,304,'{"279":1,"363":1,"304":1,"260":1,"478":1}','people');
INSERT INTO "standings" VALUES(10,0,1065,1,1,0,0,0,356,405,'{"455":1,"356":1}','profile');
INSERT INTO "standings" VALUES(10,1770595200,1065,1,1,0,0,0,356,405,'{"455":1,"356":1}','profile');
INSERT INTO "standings" VALUES(10,0,1065,1,1,0,0,0,356,405,'{"455":1,"356":1}','people');
INSERT INTO "standings" VALUES(10,1770595200,1065,1,1,0,0,0,356,405,'{"455":1,"356":1}','people');
INSERT INTO "standings" VALUES(3,0,1108,4,1,0,0,0,217,299,'{"444":1,"378":1,"217":1,"278":1,"299":2}','profile');
INSERT INTO "standings" VALUES(3,1770595200,1108,4,1,0,0,0,217,299,'{"444":1,"378":1,"217":1,"278":1,"299":2}','profile');
INSERT INTO "standings" VALUES(3,0,1108,4,1,0,0,0,217,299,'{"444":1,"378":1,"217":1,"278":1,"299":2}','people');
INSERT INTO "standings" VALUES(3,1770595200,1108,4,1,0,0,0,217,299,'{"444":1,"378":1,"217":1,"278":1,"299":2}','people');
INSERT INTO "standings" VALUES(6,0,1176,4,2,0,0,0,214,253,'{"451":1,"281":1,"226":1,"333":1,"219":1,"214":1}','profile');
INSERT INTO "standings" VALUES(6,1770595200,1176,4,2,0,0,0,214,253,'{"451":1,"281":1,"226":1,"333":1,"219":1,"214":1}','profile');
INSERT INTO "standings" VALUES(6,0,1176,4,2,0,0,0,214,253,'{"451":1,"281":1,"226":1,"333":1,"219":1,"214":1}','people');
INSERT INTO "standings" VALUES(6,1770595200,1176,4,2,0,0,0,214,253,'{"451":1,"281":1,"226":1,"333":1,"219":1,"214":1}','people');
INSERT INTO "standings" VALUES(7,0,895,4,0,0,0,0,237,440,'{"429":1,"380":1,"440":1,"339":1,"237":1,"460":1,"442":1,"457":1,"495":1}','profile');
INSERT INTO "standings" VALUES(7,1770595200,895,4,0,0,0,0,237,440,'{"429":1,"380":1,"440":1,"339":1,"237":1,"460":1,"442":1,"457":1,"495":1}','profile');
INSERT INTO "standings" VALUES(7,0,895,4,0,0,0,0,237,440,'{"429":1,"380":1,"440":1,"339":1,"237":1,"460":1,"442":1,"457":1,"495":1}','people');
INSERT INTO "standings" VALUES(7,1770595200,895,4,0,0,0,0,237,440,'{"429":1,"380":1,"440":1,"339":1,"237":1,"460":1,"442":1,"457":1,"495":1}','people');
CREATE INDEX newcomers ON players (seen_at) WHERE career IS NULL;
CREATE INDEX keys_of_player ON keys (player_id);
CREATE INDEX public_games ON games (finish) WHERE public;
CREATE INDEX standings_by_rating ON standings (board, period, rating DESC, wins DESC, player_id);
CREATE INDEX standings_by_wins ON standings (board, period, wins DESC, rating DESC, player_id);
CREATE INDEX results_by_code ON results (code, finished_at);
CREATE INDEX league_by_points ON league (code, season, points DESC, played DESC, member);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',10);
INSERT INTO "sqlite_sequence" VALUES('games',12);
INSERT INTO "sqlite_sequence" VALUES('parties',2);
COMMIT;
