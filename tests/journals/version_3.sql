-- A version 3 database from tests/journals/make.py. Every later release must open it.
-- Once released, never edit or regenerate this file.
-- The guest p5 has the rejoin code 4hd6-pfz4
PRAGMA application_id = 1299149928;
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE appearances (
    player_id INTEGER NOT NULL, -- no foreign key: deleting a player must not visit every game
    finish INTEGER NOT NULL,
    PRIMARY KEY (player_id, finish)
) WITHOUT ROWID;
INSERT INTO "appearances" VALUES(1,1);
INSERT INTO "appearances" VALUES(3,1);
INSERT INTO "appearances" VALUES(4,3);
INSERT INTO "appearances" VALUES(4,5);
INSERT INTO "appearances" VALUES(4,6);
INSERT INTO "appearances" VALUES(4,9);
INSERT INTO "appearances" VALUES(4,11);
INSERT INTO "appearances" VALUES(5,2);
INSERT INTO "appearances" VALUES(5,4);
INSERT INTO "appearances" VALUES(5,6);
INSERT INTO "appearances" VALUES(5,8);
INSERT INTO "appearances" VALUES(5,10);
INSERT INTO "appearances" VALUES(6,2);
INSERT INTO "appearances" VALUES(6,4);
INSERT INTO "appearances" VALUES(6,7);
INSERT INTO "appearances" VALUES(6,9);
INSERT INTO "appearances" VALUES(6,10);
INSERT INTO "appearances" VALUES(7,2);
INSERT INTO "appearances" VALUES(7,5);
INSERT INTO "appearances" VALUES(7,6);
INSERT INTO "appearances" VALUES(7,8);
INSERT INTO "appearances" VALUES(7,11);
INSERT INTO "appearances" VALUES(8,3);
INSERT INTO "appearances" VALUES(8,5);
INSERT INTO "appearances" VALUES(8,7);
INSERT INTO "appearances" VALUES(8,8);
INSERT INTO "appearances" VALUES(8,11);
INSERT INTO "appearances" VALUES(11,10);
CREATE TABLE channels ( -- where a room's news is posted
    code TEXT PRIMARY KEY,
    channel TEXT NOT NULL -- JSON: the Apprise URL, which is a secret, and what has been posted
) WITHOUT ROWID;
INSERT INTO "channels" VALUES('lunch','{"url":"json://127.0.0.1/news","result_id":1,"season":"","invited_to":0,"unanswered":0,"waiting_posted_at":0}');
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
INSERT INTO "games" VALUES(1,'lunch',1,0,'[{"name":"","owner":{"player_id":1}},{"name":"","owner":{"player_id":2}},{"name":"Visitor","owner":{}}]',1,1768435200,'[74,59,22]','{"public":true,"single_round":false,"relaxed":false,"bot_level":"easy","party_minutes":20,"programs":true,"rules":[],"mixed_rules":false}',NULL);
INSERT INTO "games" VALUES(2,'lunch',1,0,'[{"name":"","owner":{"player_id":4}},{"name":"p5","owner":{}},{"name":"","owner":{"player_id":8}}]',3,1771113600,'[4,17,31]','{"public":true,"single_round":true,"relaxed":false,"bot_level":"easy","party_minutes":5,"programs":true,"rules":[],"mixed_rules":false}',1);
INSERT INTO "games" VALUES(3,'lunch',1,0,'[{"name":"","owner":{"player_id":6}},{"name":"","owner":{"player_id":5}},{"name":"","owner":{"player_id":7}}]',2,1771113600,'[0,24,36]','{"public":true,"single_round":true,"relaxed":false,"bot_level":"easy","party_minutes":5,"programs":true,"rules":[],"mixed_rules":false}',1);
INSERT INTO "games" VALUES(4,'lunch',1,0,'[{"name":"","owner":{"player_id":5}},{"name":"","owner":{"player_id":6}},{"name":"p5","owner":{}}]',4,1771113600,'[0,18,13]','{"public":true,"single_round":true,"relaxed":false,"bot_level":"easy","party_minutes":5,"programs":true,"rules":[],"mixed_rules":false}',1);
INSERT INTO "games" VALUES(5,'lunch',1,0,'[{"name":"","owner":{"player_id":8}},{"name":"","owner":{"player_id":7}},{"name":"","owner":{"player_id":4}}]',5,1771113600,'[1,32,5]','{"public":true,"single_round":true,"relaxed":false,"bot_level":"easy","party_minutes":5,"programs":true,"rules":[],"mixed_rules":false}',1);
INSERT INTO "games" VALUES(6,'lunch',1,0,'[{"name":"","owner":{"player_id":7}},{"name":"","owner":{"player_id":5}},{"name":"","owner":{"player_id":4}}]',6,1771113600,'[8,10,0]','{"public":true,"single_round":true,"relaxed":false,"bot_level":"easy","party_minutes":5,"programs":true,"rules":[],"mixed_rules":false}',1);
INSERT INTO "games" VALUES(7,'lunch',1,0,'[{"name":"p5","owner":{}},{"name":"","owner":{"player_id":6}},{"name":"","owner":{"player_id":8}}]',7,1771113600,'[3,12,21]','{"public":true,"single_round":true,"relaxed":false,"bot_level":"easy","party_minutes":5,"programs":true,"rules":[],"mixed_rules":false}',1);
INSERT INTO "games" VALUES(8,'lunch',1,0,'[{"name":"p5","owner":{}},{"name":"","owner":{"player_id":6}},{"name":"","owner":{"player_id":4}}]',9,1771113600,'[0,6,31]','{"public":true,"single_round":true,"relaxed":false,"bot_level":"easy","party_minutes":5,"programs":true,"rules":[],"mixed_rules":false}',1);
INSERT INTO "games" VALUES(9,'lunch',1,0,'[{"name":"","owner":{"player_id":7}},{"name":"","owner":{"player_id":5}},{"name":"","owner":{"player_id":8}}]',8,1771113600,'[5,30,0]','{"public":true,"single_round":true,"relaxed":false,"bot_level":"easy","party_minutes":5,"programs":true,"rules":[],"mixed_rules":false}',1);
INSERT INTO "games" VALUES(10,'lamp',0,0,'[{"name":"","owner":{"player_id":1}},{"name":"","owner":{"player_id":3}},{"name":"","owner":{"player_id":9},"has_left":true,"latecomer":{"name":"","owner":{"player_id":10}}}]',NULL,NULL,NULL,'{"public":false,"single_round":false,"relaxed":false,"bot_level":"normal","party_minutes":20,"programs":true,"rules":[],"mixed_rules":false}',NULL);
INSERT INTO "games" VALUES(11,'lunch',1,0,'[{"name":"","owner":{"player_id":6}},{"name":"p5","owner":{}},{"name":"","owner":{"player_id":11}},{"name":"","owner":{"player_id":5}}]',10,1771113600,'[0,10,22,11]','{"public":true,"single_round":true,"relaxed":false,"bot_level":"easy","party_minutes":8,"programs":true,"rules":[],"mixed_rules":false}',2);
INSERT INTO "games" VALUES(12,'lunch',1,0,'[{"name":"","owner":{"player_id":8}},{"name":"","owner":{"player_id":4}},{"name":"","owner":{"player_id":7}}]',11,1771113600,'[0,5,16]','{"public":true,"single_round":true,"relaxed":false,"bot_level":"easy","party_minutes":8,"programs":true,"rules":[],"mixed_rules":false}',2);
INSERT INTO "games" VALUES(13,'lunch',1,0,'[{"name":"","owner":{"player_id":5}},{"name":"","owner":{"player_id":4}},{"name":"p5","owner":{"guest":"c7bbdc2849de18fad08dcff9aef5167ccab6e5d35c8d5b628fdd42ba670a81f7"}},{"name":"","owner":{"player_id":8}}]',NULL,NULL,NULL,'{"public":true,"single_round":true,"relaxed":false,"bot_level":"easy","party_minutes":8,"programs":true,"rules":[],"mixed_rules":false}',2);
INSERT INTO "games" VALUES(14,'lunch',1,0,'[{"name":"","owner":{"player_id":11}},{"name":"","owner":{"player_id":6}},{"name":"","owner":{"player_id":7}}]',NULL,NULL,NULL,'{"public":true,"single_round":true,"relaxed":false,"bot_level":"easy","party_minutes":8,"programs":true,"rules":[],"mixed_rules":false}',2);
CREATE TABLE journal (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    batch INTEGER NOT NULL,
    events TEXT NOT NULL, -- JSON lines
    PRIMARY KEY (game_id, batch)
) WITHOUT ROWID;
INSERT INTO "journal" VALUES(10,1,'{"event":"game_started","at":0,"players":3,"rounds":3,"oldest":0,"options":{"turn_ms":15000,"gift_ms":8000,"scores_ms":30000,"rustle_ms":1600,"linger_ms":600,"too_late_ms":1000,"number_slip_ms":1000,"action_slip_ms":1150,"moth_slip_ms":1300,"crowd_slip_ms":150,"swing_ms":600,"further_ms":100,"allowance_ms":0,"keen_ms":550,"slap_ms":3000,"race_ms":2500,"race_slack_ms":150,"early_ms":500,"reflex_floor_ms":100,"false_start_ms":500,"lag_cap_ms":400,"photo_finish_ms":30,"rerun_ms":1500,"max_reruns":2,"speed":1.0,"tell":true,"rules":[],"announces_rustles":true,"finds_match":true,"extra_moths":0,"extra_racers":0,"flicker":0.0},"deal_seed":null}
');
INSERT INTO "journal" VALUES(10,2,'{"event":"dealt","at":0,"round":1,"guard":0,"hands":[[[1,"number"],[1,"number"],[2,"number"],[3,"number"],[3,"number"],[5,"cockroach"],[5,"number"],[5,"number"]],[[1,"mosquito"],[1,"moth"],[2,"number"],[3,"ant"],[3,"number"],[3,"number"],[3,"spider"],[5,"number"]],[[1,"number"],[1,"number"],[3,"moth"],[3,"moth"],[3,"number"],[4,"cockroach"],[5,"mosquito"],[5,"number"]]],"top":[5,"number"],"stock":[[5,"moth"],[1,"spider"],[3,"mosquito"],[1,"ant"],[2,"number"],[1,"number"],[3,"number"],[3,"cockroach"],[2,"number"],[2,"number"],[4,"number"],[2,"number"],[5,"moth"],[4,"moth"],[4,"number"],[5,"number"],[4,"number"],[4,"number"],[5,"ant"],[2,"spider"],[2,"ant"],[4,"number"],[3,"number"],[3,"number"],[4,"moth"],[4,"spider"],[5,"number"],[2,"number"],[2,"cockroach"],[4,"number"],[1,"number"],[2,"mosquito"],[2,"number"],[1,"cockroach"],[3,"number"],[2,"number"],[4,"number"],[4,"number"],[4,"ant"],[1,"number"],[2,"moth"],[1,"number"],[5,"number"],[5,"spider"],[4,"mosquito"],[1,"number"]]}
{"event":"turn_began","at":0,"seat":0,"deadline":15000,"dark":false}
');
INSERT INTO "journal" VALUES(10,3,'{"event":"played","at":0,"seat":0,"card":[1,"number"],"thrown":false}
{"event":"turn_began","at":0,"seat":1,"deadline":15000,"dark":false}
');
INSERT INTO "journal" VALUES(10,4,'{"event":"played","at":0,"seat":1,"card":[2,"number"],"thrown":false}
{"event":"turn_began","at":0,"seat":2,"deadline":15000,"dark":false}
');
INSERT INTO "journal" VALUES(10,5,'{"event":"played","at":2727,"seat":2,"card":[1,"number"],"thrown":false}
{"event":"turn_began","at":2727,"seat":0,"deadline":17727,"dark":false}
');
INSERT INTO "journal" VALUES(10,6,'{"event":"played","at":2800,"seat":0,"card":[5,"cockroach"],"thrown":false}
{"event":"race_cued","at":2800,"kind":"throw","player":0,"deadline":5300,"reruns":0}
');
INSERT INTO "journal" VALUES(10,7,'{"event":"rustled","at":3382,"seat":2,"card":[3,"moth"],"in_dark":true,"ends_at":4982,"closes_at":5582,"settles_at":5582,"by_stand_in":true,"risk":"dark"}
');
INSERT INTO "journal" VALUES(10,8,'{"event":"reacted","at":4305,"seat":2,"time_ms":1505,"false_start":false,"card":[5,"mosquito"],"closes_at":4455}
');
INSERT INTO "journal" VALUES(10,9,'{"event":"race_closed","at":4455,"kind":"throw","times":[{"seat":2,"time_ms":null,"false_start":false},{"seat":1,"time_ms":null,"false_start":false}],"decided":2,"photo_finish":false}
{"event":"played","at":4455,"seat":2,"card":[5,"mosquito"],"thrown":true}
{"event":"turn_began","at":4455,"seat":0,"deadline":19455,"dark":false}
');
INSERT INTO "journal" VALUES(10,10,'{"event":"played","at":4500,"seat":0,"card":[1,"number"],"thrown":false}
{"event":"turn_began","at":4500,"seat":1,"deadline":19500,"dark":false}
');
INSERT INTO "journal" VALUES(10,11,'{"event":"played","at":4500,"seat":1,"card":[5,"number"],"thrown":false}
{"event":"turn_began","at":4500,"seat":2,"deadline":19500,"dark":false}
');
INSERT INTO "journal" VALUES(10,12,'{"event":"rustle_ended","at":4982,"seat":2}
');
INSERT INTO "journal" VALUES(10,13,'{"event":"window_closed","at":5582,"seat":2,"vanished":[3,"moth"],"by_stand_in":true}
');
INSERT INTO "journal" VALUES(10,14,'{"event":"played","at":5759,"seat":2,"card":[4,"cockroach"],"thrown":false}
{"event":"race_cued","at":5759,"kind":"throw","player":2,"deadline":8259,"reruns":0}
');
INSERT INTO "journal" VALUES(10,15,'{"event":"race_closed","at":8259,"kind":"throw","times":[{"seat":0,"time_ms":null,"false_start":false},{"seat":1,"time_ms":null,"false_start":false}],"decided":null,"photo_finish":false}
{"event":"turn_began","at":8259,"seat":0,"deadline":23259,"dark":false}
');
INSERT INTO "journal" VALUES(10,16,'{"event":"played","at":8300,"seat":0,"card":[3,"number"],"thrown":false}
{"event":"turn_began","at":8300,"seat":1,"deadline":23300,"dark":false}
');
INSERT INTO "journal" VALUES(10,17,'{"event":"drew","at":8300,"seat":1,"card":[1,"number"],"reason":"nothing_fits"}
{"event":"turn_began","at":8300,"seat":2,"deadline":23300,"dark":false}
');
INSERT INTO "journal" VALUES(10,18,'{"event":"rustled","at":8843,"seat":2,"card":[3,"moth"],"in_dark":false,"ends_at":10443,"closes_at":11043,"settles_at":11043,"by_stand_in":true,"risk":"near"}
');
INSERT INTO "journal" VALUES(10,19,'{"event":"drew","at":9526,"seat":2,"card":[4,"mosquito"],"reason":"nothing_fits"}
{"event":"turn_began","at":9526,"seat":0,"deadline":24526,"dark":false}
');
INSERT INTO "journal" VALUES(10,20,'{"event":"played","at":9600,"seat":0,"card":[2,"number"],"thrown":false}
{"event":"turn_began","at":9600,"seat":1,"deadline":24600,"dark":false}
');
INSERT INTO "journal" VALUES(10,21,'{"event":"played","at":9600,"seat":1,"card":[1,"mosquito"],"thrown":false}
{"event":"race_cued","at":9600,"kind":"slap","player":1,"deadline":12600,"reruns":0}
');
INSERT INTO "journal" VALUES(10,22,'{"event":"reacted","at":10118,"seat":2,"time_ms":518,"false_start":false,"card":null,"closes_at":12600}
');
INSERT INTO "journal" VALUES(10,23,'{"event":"rustle_ended","at":10443,"seat":2}
');
INSERT INTO "journal" VALUES(10,24,'{"event":"window_closed","at":11043,"seat":2,"vanished":[3,"moth"],"by_stand_in":true}
{"event":"lamp_timed","at":11043,"seat":2,"guard":0,"late_ms":null,"sneak":true}
');
INSERT INTO "journal" VALUES(10,25,'{"event":"rustled","at":11800,"seat":2,"card":null,"in_dark":true,"ends_at":13400,"closes_at":14000,"settles_at":14000,"by_stand_in":true,"risk":null}
');
INSERT INTO "journal" VALUES(10,26,'{"event":"race_closed","at":12600,"kind":"slap","times":[{"seat":2,"time_ms":null,"false_start":false},{"seat":0,"time_ms":null,"false_start":false}],"decided":0,"photo_finish":false}
{"event":"giving_began","at":12600,"reason":"mosquito","givers":[1,2],"receiver":0,"next_seat":2,"deadline":20600}
');
INSERT INTO "journal" VALUES(10,27,'{"event":"gave","at":12700,"seat":1,"to":0,"card":[3,"ant"]}
');
INSERT INTO "journal" VALUES(10,28,'{"event":"gave","at":13304,"seat":2,"to":0,"card":[1,"number"]}
{"event":"turn_began","at":13304,"seat":2,"deadline":28304,"dark":false}
');
INSERT INTO "journal" VALUES(10,29,'{"event":"rustle_ended","at":13400,"seat":2}
');
INSERT INTO "journal" VALUES(10,30,'{"event":"window_closed","at":14000,"seat":2,"vanished":null,"by_stand_in":true}
');
INSERT INTO "journal" VALUES(10,31,'{"event":"played","at":14129,"seat":2,"card":[5,"number"],"thrown":false}
{"event":"turn_began","at":14129,"seat":0,"deadline":29129,"dark":false}
');
INSERT INTO "journal" VALUES(10,32,'{"event":"played","at":14200,"seat":0,"card":[1,"number"],"thrown":false}
{"event":"turn_began","at":14200,"seat":1,"deadline":29200,"dark":false}
');
INSERT INTO "journal" VALUES(10,33,'{"event":"drew","at":14200,"seat":1,"card":[5,"spider"],"reason":"nothing_fits"}
{"event":"turn_began","at":14200,"seat":2,"deadline":29200,"dark":false}
');
INSERT INTO "journal" VALUES(10,34,'{"event":"rustled","at":14709,"seat":2,"card":[4,"mosquito"],"in_dark":false,"ends_at":16309,"closes_at":16909,"settles_at":16909,"by_stand_in":true,"risk":"far"}
');
INSERT INTO "journal" VALUES(10,35,'{"event":"drew","at":15129,"seat":2,"card":[5,"number"],"reason":"nothing_fits"}
{"event":"turn_began","at":15129,"seat":0,"deadline":30129,"dark":false}
');
INSERT INTO "journal" VALUES(10,36,'{"event":"played","at":15200,"seat":0,"card":[5,"number"],"thrown":false}
{"event":"turn_began","at":15200,"seat":1,"deadline":30200,"dark":false}
');
INSERT INTO "journal" VALUES(10,37,'{"event":"played","at":15200,"seat":1,"card":[1,"number"],"thrown":false}
{"event":"turn_began","at":15200,"seat":2,"deadline":30200,"dark":false}
');
INSERT INTO "journal" VALUES(10,38,'{"event":"played","at":16061,"seat":2,"card":[5,"number"],"thrown":false}
{"event":"turn_began","at":16061,"seat":0,"deadline":31061,"dark":false}
');
INSERT INTO "journal" VALUES(10,39,'{"event":"drew","at":16100,"seat":0,"card":[1,"number"],"reason":"nothing_fits"}
{"event":"turn_began","at":16100,"seat":1,"deadline":31100,"dark":false}
');
INSERT INTO "journal" VALUES(10,40,'{"event":"drew","at":16100,"seat":1,"card":[2,"moth"],"reason":"nothing_fits"}
{"event":"turn_began","at":16100,"seat":2,"deadline":31100,"dark":false}
');
INSERT INTO "journal" VALUES(10,41,'{"event":"rustle_ended","at":16309,"seat":2}
');
INSERT INTO "journal" VALUES(10,42,'{"event":"window_closed","at":16909,"seat":2,"vanished":[4,"mosquito"],"by_stand_in":true}
{"event":"lamp_timed","at":16909,"seat":2,"guard":0,"late_ms":null,"sneak":true}
');
INSERT INTO "journal" VALUES(10,43,'{"event":"drew","at":16963,"seat":2,"card":[1,"number"],"reason":"nothing_fits"}
{"event":"turn_began","at":16963,"seat":0,"deadline":31963,"dark":false}
');
INSERT INTO "journal" VALUES(10,44,'{"event":"played","at":17000,"seat":0,"card":[1,"number"],"thrown":false}
{"event":"turn_began","at":17000,"seat":1,"deadline":32000,"dark":false}
');
INSERT INTO "journal" VALUES(10,45,'{"event":"played","at":17000,"seat":1,"card":[5,"spider"],"thrown":false}
{"event":"giving_began","at":17000,"reason":"spider","givers":[1],"receiver":null,"next_seat":2,"deadline":25000}
');
INSERT INTO "journal" VALUES(10,46,'{"event":"gave","at":17000,"seat":1,"to":2,"card":[3,"spider"]}
{"event":"turn_began","at":17000,"seat":2,"deadline":32000,"dark":false}
');
INSERT INTO "journal" VALUES(10,47,'{"event":"rustled","at":17742,"seat":2,"card":[3,"spider"],"in_dark":false,"ends_at":19342,"closes_at":19942,"settles_at":19942,"by_stand_in":true,"risk":"far"}
');
INSERT INTO "journal" VALUES(10,48,'{"event":"played","at":17968,"seat":2,"card":[1,"number"],"thrown":false}
{"event":"turn_began","at":17968,"seat":0,"deadline":32968,"dark":false}
');
INSERT INTO "journal" VALUES(10,49,'{"event":"played","at":18000,"seat":0,"card":[5,"number"],"thrown":false}
{"event":"turn_began","at":18000,"seat":1,"deadline":33000,"dark":false}
');
INSERT INTO "journal" VALUES(10,50,'{"event":"drew","at":18000,"seat":1,"card":[4,"ant"],"reason":"nothing_fits"}
{"event":"turn_began","at":18000,"seat":2,"deadline":33000,"dark":false}
');
INSERT INTO "journal" VALUES(10,51,'{"event":"drew","at":19002,"seat":2,"card":[4,"number"],"reason":"nothing_fits"}
{"event":"turn_began","at":19002,"seat":0,"deadline":34002,"dark":false}
');
INSERT INTO "journal" VALUES(10,52,'{"event":"drew","at":19100,"seat":0,"card":[4,"number"],"reason":"nothing_fits"}
{"event":"turn_began","at":19100,"seat":1,"deadline":34100,"dark":false}
');
INSERT INTO "journal" VALUES(10,53,'{"event":"played","at":19100,"seat":1,"card":[4,"ant"],"thrown":false}
{"event":"drew","at":19100,"seat":2,"card":[2,"number"],"reason":"ant"}
{"event":"drew","at":19100,"seat":0,"card":[3,"number"],"reason":"ant"}
{"event":"turn_began","at":19100,"seat":2,"deadline":34100,"dark":false}
');
INSERT INTO "journal" VALUES(10,54,'{"event":"rustle_ended","at":19342,"seat":2}
');
INSERT INTO "journal" VALUES(10,55,'{"event":"window_closed","at":19942,"seat":2,"vanished":[3,"spider"],"by_stand_in":true}
{"event":"lamp_timed","at":19942,"seat":2,"guard":0,"late_ms":null,"sneak":true}
');
INSERT INTO "journal" VALUES(10,56,'{"event":"played","at":19982,"seat":2,"card":[3,"number"],"thrown":false}
{"event":"turn_began","at":19982,"seat":0,"deadline":34982,"dark":false}
');
INSERT INTO "journal" VALUES(10,57,'{"event":"played","at":20000,"seat":0,"card":[4,"number"],"thrown":false}
{"event":"turn_began","at":20000,"seat":1,"deadline":35000,"dark":false}
');
INSERT INTO "journal" VALUES(10,58,'{"event":"played","at":20000,"seat":1,"card":[3,"number"],"thrown":false}
{"event":"turn_began","at":20000,"seat":2,"deadline":35000,"dark":false}
');
INSERT INTO "journal" VALUES(10,59,'{"event":"rustled","at":20609,"seat":2,"card":[2,"number"],"in_dark":false,"ends_at":22209,"closes_at":22809,"settles_at":22809,"by_stand_in":true,"risk":"far"}
');
INSERT INTO "journal" VALUES(10,60,'{"event":"played","at":20829,"seat":2,"card":[4,"number"],"thrown":false}
{"event":"turn_began","at":20829,"seat":0,"deadline":35829,"dark":false}
');
INSERT INTO "journal" VALUES(10,61,'{"event":"played","at":20900,"seat":0,"card":[3,"ant"],"thrown":false}
{"event":"drew","at":20900,"seat":1,"card":[1,"cockroach"],"reason":"ant"}
{"event":"drew","at":20900,"seat":2,"card":[2,"number"],"reason":"ant"}
{"event":"turn_began","at":20900,"seat":1,"deadline":35900,"dark":false}
');
INSERT INTO "journal" VALUES(10,62,'{"event":"drew","at":20900,"seat":1,"card":[2,"mosquito"],"reason":"nothing_fits"}
{"event":"turn_began","at":20900,"seat":2,"deadline":35900,"dark":false}
');
INSERT INTO "journal" VALUES(10,63,'{"event":"played","at":21762,"seat":2,"card":[2,"number"],"thrown":false}
{"event":"turn_began","at":21762,"seat":0,"deadline":36762,"dark":false}
');
INSERT INTO "journal" VALUES(10,64,'{"event":"played","at":21800,"seat":0,"card":[3,"number"],"thrown":false}
{"event":"turn_began","at":21800,"seat":1,"deadline":36800,"dark":false}
');
INSERT INTO "journal" VALUES(10,65,'{"event":"played","at":21800,"seat":1,"card":[2,"mosquito"],"thrown":false}
{"event":"race_cued","at":21800,"kind":"slap","player":1,"deadline":24800,"reruns":0}
');
INSERT INTO "journal" VALUES(10,66,'{"event":"rustle_ended","at":22209,"seat":2}
');
INSERT INTO "journal" VALUES(10,67,'{"event":"reacted","at":22393,"seat":2,"time_ms":593,"false_start":false,"card":null,"closes_at":24800}
');
INSERT INTO "journal" VALUES(10,68,'{"event":"window_closed","at":22809,"seat":2,"vanished":null,"by_stand_in":true}
{"event":"lamp_timed","at":22809,"seat":2,"guard":0,"late_ms":null,"sneak":false}
');
INSERT INTO "journal" VALUES(10,69,'{"event":"race_closed","at":24800,"kind":"slap","times":[{"seat":2,"time_ms":null,"false_start":false},{"seat":0,"time_ms":null,"false_start":false}],"decided":0,"photo_finish":false}
{"event":"giving_began","at":24800,"reason":"mosquito","givers":[1,2],"receiver":0,"next_seat":2,"deadline":32800}
');
INSERT INTO "journal" VALUES(10,70,'{"event":"gave","at":24900,"seat":1,"to":0,"card":[1,"cockroach"]}
');
INSERT INTO "journal" VALUES(10,71,'{"event":"gave","at":25678,"seat":2,"to":0,"card":[2,"number"]}
{"event":"round_ended","at":25678,"ending":"last_gift","finisher":2,"tallies":[{"numbers":2,"actions":1,"moths":0,"points":7},{"numbers":1,"actions":0,"moths":2,"points":21},{"numbers":0,"actions":0,"moths":0,"points":0}],"deadline":55678}
');
INSERT INTO "journal" VALUES(13,1,'{"event":"game_started","at":0,"players":4,"rounds":1,"oldest":0,"options":{"turn_ms":15000,"gift_ms":8000,"scores_ms":6000,"rustle_ms":1600,"linger_ms":600,"too_late_ms":1000,"number_slip_ms":1000,"action_slip_ms":1150,"moth_slip_ms":1300,"crowd_slip_ms":150,"swing_ms":600,"further_ms":100,"allowance_ms":0,"keen_ms":550,"slap_ms":3000,"race_ms":2500,"race_slack_ms":150,"early_ms":500,"reflex_floor_ms":100,"false_start_ms":500,"lag_cap_ms":400,"photo_finish_ms":30,"rerun_ms":1500,"max_reruns":2,"speed":1.0,"tell":true,"rules":[],"announces_rustles":true,"finds_match":true,"extra_moths":0,"extra_racers":0,"flicker":0.0},"deal_seed":null}
');
INSERT INTO "journal" VALUES(13,2,'{"event":"dealt","at":0,"round":1,"guard":0,"hands":[[[1,"number"],[2,"number"],[2,"spider"],[3,"number"],[3,"number"],[5,"mosquito"],[5,"moth"],[5,"moth"]],[[1,"number"],[1,"number"],[2,"number"],[3,"mosquito"],[3,"moth"],[3,"number"],[4,"moth"],[4,"number"]],[[1,"mosquito"],[1,"number"],[2,"number"],[4,"number"],[4,"number"],[5,"ant"],[5,"cockroach"],[5,"number"]],[[1,"number"],[1,"number"],[1,"number"],[2,"number"],[3,"ant"],[3,"number"],[5,"number"],[5,"spider"]]],"top":[3,"number"],"stock":[[5,"number"],[3,"spider"],[2,"ant"],[2,"number"],[3,"number"],[1,"spider"],[1,"cockroach"],[1,"number"],[3,"number"],[4,"number"],[4,"number"],[2,"number"],[3,"number"],[5,"number"],[2,"number"],[1,"number"],[3,"moth"],[4,"number"],[4,"spider"],[2,"mosquito"],[2,"number"],[4,"cockroach"],[5,"number"],[2,"moth"],[3,"cockroach"],[1,"moth"],[5,"number"],[4,"mosquito"],[4,"number"],[1,"ant"],[3,"number"],[4,"moth"],[2,"cockroach"],[2,"number"],[4,"ant"],[5,"number"],[5,"number"],[4,"number"]]}
{"event":"turn_began","at":0,"seat":0,"deadline":15000,"dark":false}
');
INSERT INTO "journal" VALUES(14,1,'{"event":"game_started","at":0,"players":3,"rounds":1,"oldest":0,"options":{"turn_ms":15000,"gift_ms":8000,"scores_ms":6000,"rustle_ms":1600,"linger_ms":600,"too_late_ms":1000,"number_slip_ms":1000,"action_slip_ms":1150,"moth_slip_ms":1300,"crowd_slip_ms":150,"swing_ms":600,"further_ms":100,"allowance_ms":0,"keen_ms":550,"slap_ms":3000,"race_ms":2500,"race_slack_ms":150,"early_ms":500,"reflex_floor_ms":100,"false_start_ms":500,"lag_cap_ms":400,"photo_finish_ms":30,"rerun_ms":1500,"max_reruns":2,"speed":1.0,"tell":true,"rules":[],"announces_rustles":true,"finds_match":true,"extra_moths":0,"extra_racers":0,"flicker":0.0},"deal_seed":null}
');
INSERT INTO "journal" VALUES(14,2,'{"event":"dealt","at":0,"round":1,"guard":0,"hands":[[[1,"number"],[1,"spider"],[2,"ant"],[2,"mosquito"],[2,"number"],[2,"number"],[4,"number"],[4,"number"]],[[1,"number"],[1,"number"],[2,"number"],[4,"ant"],[4,"number"],[4,"number"],[5,"moth"],[5,"spider"]],[[2,"number"],[2,"number"],[2,"spider"],[3,"moth"],[3,"moth"],[3,"spider"],[4,"number"],[5,"number"]]],"top":[4,"spider"],"stock":[[3,"number"],[3,"number"],[5,"number"],[1,"number"],[4,"mosquito"],[2,"moth"],[4,"number"],[5,"ant"],[5,"number"],[5,"number"],[5,"mosquito"],[5,"number"],[5,"moth"],[1,"mosquito"],[4,"moth"],[3,"number"],[1,"cockroach"],[3,"number"],[4,"number"],[1,"moth"],[3,"cockroach"],[1,"number"],[5,"number"],[5,"number"],[5,"number"],[2,"number"],[4,"number"],[2,"cockroach"],[1,"ant"],[3,"mosquito"],[3,"number"],[2,"number"],[4,"moth"],[3,"number"],[3,"number"],[3,"ant"],[3,"number"],[5,"cockroach"],[1,"number"],[2,"number"],[1,"number"],[3,"number"],[1,"number"],[1,"number"],[4,"cockroach"],[2,"number"]]}
{"event":"turn_began","at":0,"seat":0,"deadline":15000,"dark":false}
');
CREATE TABLE keys (
    fingerprint TEXT PRIMARY KEY,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE
) WITHOUT ROWID;
INSERT INTO "keys" VALUES('key of Ann',1);
INSERT INTO "keys" VALUES('key of Zoe',3);
INSERT INTO "keys" VALUES('key of phone',3);
INSERT INTO "keys" VALUES('key of p0',4);
INSERT INTO "keys" VALUES('key of p1',5);
INSERT INTO "keys" VALUES('key of p2',6);
INSERT INTO "keys" VALUES('key of p3',7);
INSERT INTO "keys" VALUES('key of p4',8);
INSERT INTO "keys" VALUES('key of Cat',9);
INSERT INTO "keys" VALUES('key of Eve',10);
INSERT INTO "keys" VALUES('key of p6',11);
INSERT INTO "keys" VALUES('key of Hal',12);
INSERT INTO "keys" VALUES('key of Ida',13);
CREATE TABLE league (
    code TEXT NOT NULL,
    season TEXT NOT NULL, -- such as 2026-01
    member INTEGER NOT NULL REFERENCES members,
    score REAL NOT NULL, -- the sum of the season's results, each out of 100
    played INTEGER NOT NULL,
    points INTEGER NOT NULL, weight INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (code, season, member)
) WITHOUT ROWID;
INSERT INTO "league" VALUES('lunch','2026-01',1,200.0,1,33,2);
INSERT INTO "league" VALUES('lunch','2026-01',3,0.0,1,0,2);
INSERT INTO "league" VALUES('lunch','2026-01',4,100.0,1,17,2);
INSERT INTO "league" VALUES('lunch','2026-02',5,300.0,1,43,3);
INSERT INTO "league" VALUES('lunch','2026-02',6,210.0,1,30,3);
INSERT INTO "league" VALUES('lunch','2026-02',7,210.0,1,30,3);
INSERT INTO "league" VALUES('lunch','2026-02',8,120.0,1,17,3);
INSERT INTO "league" VALUES('lunch','2026-02',9,60.0,1,9,3);
INSERT INTO "league" VALUES('lunch','2026-02',10,0.0,1,0,3);
CREATE TABLE members ( -- of a code's league
    id INTEGER PRIMARY KEY,
    code TEXT NOT NULL,
    identity TEXT NOT NULL, -- player:ID, or guest: and a folded name
    player_id INTEGER, -- no foreign key: a season keeps its champion, as "(departed)"
    guest_name TEXT,
    UNIQUE (code, identity)
);
INSERT INTO "members" VALUES(1,'lunch','guest:visitor',NULL,'Visitor');
INSERT INTO "members" VALUES(3,'lunch','player:1',1,NULL);
INSERT INTO "members" VALUES(4,'lunch','player:3',3,NULL);
INSERT INTO "members" VALUES(5,'lunch','guest:p5',NULL,'p5');
INSERT INTO "members" VALUES(6,'lunch','player:6',6,NULL);
INSERT INTO "members" VALUES(7,'lunch','player:4',4,NULL);
INSERT INTO "members" VALUES(8,'lunch','player:8',8,NULL);
INSERT INTO "members" VALUES(9,'lunch','player:5',5,NULL);
INSERT INTO "members" VALUES(10,'lunch','player:7',7,NULL);
CREATE TABLE merges ( -- old games and results go on naming a record that became part of another
    merged_id INTEGER PRIMARY KEY,
    kept_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE
);
INSERT INTO "merges" VALUES(2,3);
CREATE TABLE parties ( -- only those that are running
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    code TEXT NOT NULL,
    state TEXT NOT NULL -- JSON
);
INSERT INTO "parties" VALUES(2,'lunch','{"code":"lunch","settings":{"public":true,"single_round":false,"relaxed":false,"bot_level":"easy","party_minutes":8,"programs":true,"rules":[],"mixed_rules":false},"members":[{"name":"","owner":{"player_id":4}},{"name":"","owner":{"player_id":5}},{"name":"","owner":{"player_id":6}},{"name":"","owner":{"player_id":7}},{"name":"","owner":{"player_id":8}},{"name":"p5","owner":{"guest":"c7bbdc2849de18fad08dcff9aef5167ccab6e5d35c8d5b628fdd42ba670a81f7"}},{"name":"","owner":{"player_id":11}}],"heats":[{"heat":1,"members":[2,5,6,1],"game_id":11},{"heat":1,"members":[4,0,3],"game_id":12},{"heat":2,"members":[1,0,5,4],"game_id":13},{"heat":2,"members":[6,2,3],"game_id":14}],"elapsed_s":128.5}');
CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    folded TEXT NOT NULL UNIQUE,
    settings TEXT NOT NULL,
    seen_at INTEGER NOT NULL,
    career TEXT -- NULL until a first game is finished
);
INSERT INTO "players" VALUES(1,'Ann','ann','{"bell":true,"ascii":false,"hints":false,"tutorial_offered":true,"theme":"dark","reduced_motion":false,"bot_level":null,"face":"pig","colour":"pink","wanted_name":"","has_played":true}',1771113600,'{"skill":{"mu":21.413689149063217,"sigma":8.058224222802378},"rating_trend":[945],"slap_trend_ms":[],"program_skill":{"mu":25.0,"sigma":8.333333333333334}}');
INSERT INTO "players" VALUES(3,'Zoe','zoe','{"bell":true,"ascii":false,"hints":true,"tutorial_offered":false,"theme":"dark","reduced_motion":false,"bot_level":null,"face":"frog","colour":"orange","wanted_name":"","has_played":false}',1771113600,'{"skill":{"mu":25.717262170187357,"sigma":8.058224222802378},"rating_trend":[1031],"slap_trend_ms":[],"program_skill":{"mu":25.0,"sigma":8.333333333333334}}');
INSERT INTO "players" VALUES(4,'p0','po','{"bell":true,"ascii":false,"hints":false,"tutorial_offered":true,"theme":"dark","reduced_motion":false,"bot_level":null,"face":"mouse","colour":"blue","wanted_name":"","has_played":true}',1771113600,'{"skill":{"mu":26.420684567140935,"sigma":7.311770547337734},"rating_trend":[1065,1080,1137,1073,1090],"slap_trend_ms":[373,496,332,298],"program_skill":{"mu":25.0,"sigma":8.333333333333334}}');
INSERT INTO "players" VALUES(5,'p1','pl','{"bell":true,"ascii":false,"hints":false,"tutorial_offered":true,"theme":"dark","reduced_motion":false,"bot_level":null,"face":"ghost","colour":"violet","wanted_name":"","has_played":true}',1771113600,'{"skill":{"mu":20.70160084822438,"sigma":7.276122298814599},"rating_trend":[1031,1093,1022,963,977],"slap_trend_ms":[443,278,348,309,388],"program_skill":{"mu":25.0,"sigma":8.333333333333334}}');
INSERT INTO "players" VALUES(6,'p2','p2','{"bell":true,"ascii":false,"hints":false,"tutorial_offered":true,"theme":"dark","reduced_motion":false,"bot_level":null,"face":"owl","colour":"orange","wanted_name":"","has_played":true}',1771113600,'{"skill":{"mu":28.133532222497557,"sigma":7.424338319318088},"rating_trend":[1065,1004,1033,1069,1117],"slap_trend_ms":[392,438,413,331],"program_skill":{"mu":25.0,"sigma":8.333333333333334}}');
INSERT INTO "players" VALUES(7,'p3','p3','{"bell":true,"ascii":false,"hints":false,"tutorial_offered":true,"theme":"dark","reduced_motion":false,"bot_level":null,"face":"chick","colour":"pink","wanted_name":"","has_played":true}',1771113600,'{"skill":{"mu":18.79078259631763,"sigma":7.187412262911862},"rating_trend":[945,903,950,984,945],"slap_trend_ms":[484,460,294,404,377],"program_skill":{"mu":25.0,"sigma":8.333333333333334}}');
INSERT INTO "players" VALUES(8,'p4','p4','{"bell":true,"ascii":false,"hints":false,"tutorial_offered":true,"theme":"dark","reduced_motion":false,"bot_level":null,"face":"cat","colour":"green","wanted_name":"","has_played":true}',1771113600,'{"skill":{"mu":26.2936602854765,"sigma":7.482167426623716},"rating_trend":[945,1010,958,1018,1077],"slap_trend_ms":[266,374,243,359,359],"program_skill":{"mu":25.0,"sigma":8.333333333333334}}');
INSERT INTO "players" VALUES(9,'Cat','cat','{"bell":true,"ascii":false,"hints":true,"tutorial_offered":false,"theme":"dark","reduced_motion":false,"bot_level":null,"face":"rabbit","colour":"blue","wanted_name":"","has_played":false}',1771113600,NULL);
INSERT INTO "players" VALUES(10,'Eve','eve','{"bell":true,"ascii":false,"hints":true,"tutorial_offered":false,"theme":"dark","reduced_motion":false,"bot_level":null,"face":"bear","colour":"green","wanted_name":"","has_played":false}',1771113600,NULL);
INSERT INTO "players" VALUES(11,'p6','p6','{"bell":true,"ascii":false,"hints":false,"tutorial_offered":true,"theme":"dark","reduced_motion":false,"bot_level":null,"face":"bat","colour":"violet","wanted_name":"","has_played":true}',1771113600,'{"skill":{"mu":20.39662216124877,"sigma":8.046230943613851},"rating_trend":[925],"slap_trend_ms":[410],"program_skill":{"mu":25.0,"sigma":8.333333333333334}}');
INSERT INTO "players" VALUES(12,'Hal','hal','{"bell":true,"ascii":false,"hints":true,"tutorial_offered":false,"theme":"dark","reduced_motion":false,"bot_level":null,"face":"crab","colour":"pink","wanted_name":"","has_played":false}',1771113600,NULL);
INSERT INTO "players" VALUES(13,'Ida','lda','{"bell":true,"ascii":false,"hints":true,"tutorial_offered":false,"theme":"dark","reduced_motion":false,"bot_level":null,"face":"frog","colour":"green","wanted_name":"","has_played":false}',1771113600,NULL);
CREATE TABLE replays (
    finish INTEGER PRIMARY KEY,
    events BLOB NOT NULL -- JSON lines, compressed with zlib
);
INSERT INTO "replays" VALUES(1,X'7801E55DD9721B39127C9FCFE03363423C24D9FE158543D143B5248669524BB6EC9970F8DF37717555A21B20FA985DCFEE1BBB0914125559070E4A3F16F5B7FAD82C3E2D5EAAAFF5E3A5A9CE4DFDB4582E2ABCBB592EDE0ED55FF5F9B2F8B4592ECEA7F7E393FB783A3CD517D7E2F4D6EC4F47BCFEB168DECFC7C7AFF8B8BABDB941E797FD73639F3FD8C7CBEE74AE2FF6C5062FD0E0FC7E690EB5EB72675E1CF6C797FA6C5FD8E7E6747A3C548D6F62FB1CDFBFFE812697C3FECD75B46FAB9D41A1DE02C272F1F5D4BCAA771875B9D89D4FDF9FD44BD3EEF21DE3CAA8CFEFE7E6D5C358993ED5E170FA5E1D770E075E7CA96B37D35BDBFD50392C665A9855E51BAEA106FF783954BB2F0EAFE95157E7C35FF6D135A99F0FF59F8FCF87D3C94DDE8EFA5C1D2EDE24D2F450BD3CEEFC705B23FEEDF5D49C1E9FF7C7FDE5D536DB9831EBF3BB98028AA8FE7CB4EF609C35E6FB56C3C89F56BFA369531F0E8B4FCDF9BD36F638D468F1F019533E1E61EE1DECE58C84D7AE0D467A8211AB66F71A5ED57F36E7EAD1281BADCCECECB35183610E5E3C1FF6BB2FF5199F7FBFF9B95C3CD5D5E1F162211CDF0F879FBFFD685968BE6A847E9672000A2EBD57674086B0D7CAB2F0E1E101AF77A7DD97F3A90296CF4BF3ECD8611E30CD0AC4769FE8B53C80D4F2B08DA4DDCA9710D2112E1D21856090547AC0105F4F977FBDEF9B930186118CD2E8637E284C4AC64D3F60503D8E7D74E328389F61E5E6F40673AB97E0460395E2A599B0424733B414DA3FC1A2808B49092632811A971A29CD5A3B51F7CB5B104CCDD20F1A3D4DC5E85744A399E70361A407CC2BD29BF4A786F4407383085215A12340D48D1E203D82214A41433F0D08A3D704D5B741EB60431A41BD8718112832AC2A1C6768B2782F8DD0570385D45E449FB587DB24F147FD521DC5CD2FB54F3770FF27E480BA4D214FD51964B491500BB16949A5A956C0CE460971FE45F38A787FEC11F174AEBFC70830532F406B0BD1B4BA9C20C32A4AC3E8936108E0406875A465A4F50134D3F421D3010B352BD35AB1B96BF7AE4B802F08F898BB552414E62A021B93059DCF7426EB9888AF75E4241E4E9756A66B1C896DF65F6DEAF9B170B6841ACD2B9BD14C924012917418CCB90CAD4D1EBBDA1AF1EEA9DE21BA603A4EA4CE9D41A64A461DD338E42D4099FFEADEE6F112B64632FAB892E4ECCBFE9B2954B4F704CD7B867AFF33B5D7379B7D1FD698F6B9DED5E639CCFB880C8D04DC75BA1B4C431BEFA5FA567B27897023839964ECE1835F1208B480AC0AD17FB20A1318C08794E3C7147713F374449DF6A6484E0851EBE1399451A4A72EC95D63961A731CFE799DB52DC78B3C42731C1DAE10BC874F61929E4FAD5515A36E962BE214C65184E2A8B54913CA8DD4B2D0100A923CA14CE892D24E334A51524B30BA240936C5855A4B0BE850321223945C1B7700470B725024C3CFC268C62E575027A509990504119301A5D49AC1143B899B5F14B3432A208C6EAD57E825AE7124769A9BC060D79D4ABBC9B854E097B4DD18BA768BC012D24432A691460B231F1C09C878A0AB63F0690C8B352062C84840C2627C9A0A8802FB484090319F8606984C559D5AC762302ECBA5F43C62B169EA87E77D73596443A296FB3F6E3BBD401B10A3B58606D88E162E910C4F265A7A24AB984ED2D0C2E635D90C1A9AD7DDA021551C0CC8624E4751BA09598C30AE5CEA2F4C63BE752438CE63B0CAF5CCD4967B20D5F5D6D3F39887EECA3026B2CBF925892C16E2991CC5A12497E36283D51995E4847165EACBE29ADCB7F666F272A75909830FB3123A0C2FCADB6966AAF2D592577A184855E51C11CCFEBC8EFFAAA6F643B57CE8ACF342E62DE96F184FEBC4F2A29C7030FA0FC555792C645ABA266950AFAACB474282100F09330C8A85CE524BD74ED02748E419EB919020C4431A19F609D2CC869B434B331B6E0E2D0D309CAAFD48D16236D251BB73595EFA91D87FB6FD52CA12B783DAC4EDA62A6B6E33FA9DFB31F5FB5823A634061E484E9F4F6333FB2259F3D708A2E48D23210D70C222FBB9E39EC9B41A60BC142C71445B18D8E3A6C9B86675435A8C4D0D10B31A72468DCD6A49A87F2682FD9F1812ABA4F6D47432F9079892B6222861885B8A3193B12BE5DBE8EA5306981A33C23CEB05444A88E41DD4593D5A8AE5CC5620A700C9ACF0A93D1CB1C7217E6DF66B545A2095D7F960C389F5FB835FACF3EBAA2A9393B7DDCCC456D133A9A03C20D8BF7401785D4330D77C55D58034938E0109CF4B2AABE728D1C794366B4E3B9B5E976E5A00396F3AA800AB634EDEBC7F07DF2EE1E6577A85DFD90A731B5CBC65D5BF637937682BCCB566B9D3B6C2E010C3B6C2D061C456589866662B6CBDBCB111395C7AC0406A2B8C1D779BD90A7343D109353ACB42282424CD2ABD95A6FB7B5652FFE0F2BA7F97955A0A61DF188F283B9E5E4542BA73C8EC3AF5B9B69397716DBE22E0CE5895113846951A01D3E7437EBC90245CAE461A7DAC1A21C4AB91506414D9716EA74576C2E0DC8471F5719073BBD62C37766E30E7BABB8E3F8D804E46387798E668E7E6B06D6E65695668E77443259C5B552CBA3FAE8F99DB89E1E2A1B78A93B1D60DBB5E1C0D27A5C3C690BFD08B2321E2C52192E4C8676EEF3FD64773FD0DC5212EEF7BF878854361DCF03B54970677CB71CD1A97EDEC7D727B651B3271FF7DEF6FE7B991DCB56E77E9DE7D369B55EED3DB697FC4F9326E01823D6DF33B8C69EFE8E31BEB2FB639AAFAD07CBBA2F65049DB1E9FBD78384568BFBEF9694FBFC285D1AD518EB60182D3D33E9EACB77761BB55613BB23D4CDB5E610F7E6B746FAF37F96BECD0005D636FED97BF661EEEF2426DEAA374066D5DD5AF2F65FB1BE51227A33BD77A079BEF4FC7DF847C17DDF9467D25C2FD68FA7C96E784A98B1CD8D303A6B16C75DE564B7A3234B4DC60879C560B7483BD7DDB0121DFC85AC0DC1BA6F7F240F874B9CE7D204074616FF8FBF99164EA4F92818554872FE919DA234C5E3A09B4F67057B769543C90E64510750704F906E3F54D2086211D4894D58643A240D184F110294C30A20F4D5E198A40E2813A25D0501F9A0170D2403409B474CE96BFC64EC9007DA6477808995A60B884C18540283008E33ADC232EBBC1DD7767765A8101135C2F47F4750774185E60B4D3CC1418F9EBAD18565936775F5A5F984606E3C2155CB47EA5138CAA4E3C4E97AD6028EE0C9F097CD7FD3B45074961E003EEABEB794088A7243EB9C0905ECBAA6D0F420265685E47BBFE46AA9E554A8A7887F656D9408DE5E4B5034CCAAC23B543136B83505A417948E49F9B9190484B2AD0A641C58B146FBA9218E22E0C15DE995AD395E2C4651CE337577FD7D12E52C0C9EBADA7C79030CD996248E68ABCD7112D52C40561DB4032ED303A8C38A8893002497DFDBBACD452D0491C655B7E419EA64273D09977002D893E765B52FD6E8350AEDDB5BF525EF65E128C931B747F9D6A2D318B68AC8939EE4EBA9F684B1765A8F24BE9B11089F7812C987AF105259246116D3B129244345D478E854444190B49E81CD27A46453A9FE93BBB923C8C38F9ED8BB9DDE8234D9CD252A24445F824564BCAE97A7C046C4E22CD61B59989A41706BF0891548997E152CFCE6C1BEC3C677CA1A87EBEC5D7443B3BB3E0A1987B83BFC2409B2A3AB9689280B3A64625E695D5A85A0A8D3DD61BD38E940C5B9D9AC781F2354F9C5C08E566D04571DF3A121C2717A3CCF2AA073ABFDE7A7A72F1D0DB5A4248B275A9B8E4A2F8E6C6FE598F5688AC03025986B1DDCB6B235B97ED43CE21361F802E514AC5C80DDB85692ACEEAFE9DC04A526066AD44AB99C14A34C9A2FDCDBBC4FA24D5F39088DADBDB71907AD592B16B1E12C7FA9190242ED16271A49666361CD2CFA895992753FFCA8C306E4C1C2FFE99846FCD72E318551475C617C0403B7C77A79D66666596FF9904F37F9509079B7BA3D13690713850358E0E072A796E747FD88AFB1787132D85B17FB0F88AC24924C48713358741BEABA5B1EF6621A95A9674239E4B555A1BF1CBAF5B9158728F6D1619DD918985786511B60151452B6B80FD52CA82080F88C2DC54650D30635A5962C83998F5CFB65F5A4B090B8EA4D4CC862B63B9FD9B5D74D0EC9DE6CA4133C0F61E34C3D43D27C120513809DEAC0B4E8EA1D8D09E0FA6FBC5ABE66B3E67BE333EABA33ABC4B9D335380286D9739672679C97366DFCAFFB934E8C69F33637274CE1C4E8DA1EBB656EC1C60CA3710A47722CC416C90A03EAA58D3F7D7CB420F085365CED893E600AE33124D891EA084D06B69865580E8BD3C604602554E993167AD0E3968561AB067BEED62864F9DD14CF73758DC190A2B23C64BB8E4417B63C7868200D2642EF1DF9C4B48A3F940401F4A5231B0F836782D6313C4EC83F421B9A40A7A80B4C4B42020FA4666194F4CBEA1616118F986702BFAA0075913CF5E0704140FD42C2D1BE0AC80FC393307045A424E2E63647603B6C10810E2A65AD38E042449506B722C24D8653A24636CB7CCB63A6AEFA6A441C57B4A5E4DBCAAEA3D8BDFDCD9DABDF0BCC2B766B9F16A0D1ABDBE47D4AED6A0F5EBADF58E123A8C58AD856966566B03CEE2B7DB282FEBD5D61D36F4C26ACDE882FE52142CAA3C54A7F69408B0A123224430DDBFBBB3A181406B42CCDB958558B4608B8478628EF5152D0DBA990E09423C24E8A98DA3694FC96B89DC77AC96C47D7506180B6966C3CDA1A5990D3707976636DC1C5A9AD970E092AA34D26CEAA402E7721CB2432A208C9B8F362A94A602D79AE54E4B05D0FAB054800E23524198662615E47FD441FCDFDE436B3A0EEB38FEF1632715007377DBA4A43F6C65F280F44FA7926E908B80A8B8BBB51013A940EFFD44226412AE109593E301BB645A2626560A8BB73422211E98AEA4D3DE92D714B9C76D5653694810E221C1602171C396A96B0D3DE7AC1B37C5766BCD4B1979CEBABD87C90730AE37C5EAFE792592B7E495789D6E64D5561F7F3FE352C8C81BA5FC988A6C00F152C88476E653EF158F916A1B60D0B45708A9C8A449AFC8736CE6D8C19135E3AB9D64EB1CD527453B1975518C506ED7F63F2A14665BDF3A121CA75B58FA7A026D575E30C1F5D67AE535EEA29887EE4EAF98D8F7560589DC43DCD9262F0613B593F4890DE5E545FAB443E20F57134AF39329A8AAD450AE752438365491EA5B438137FF114339E8CE504028D918479346054586BAB5FF4EA415E2531FA620D13169A58E936FB534729FBB1B3BCE6048102295CB64484494B1902064462D45861BA72508112DF9FA2E69359581627B792198A1A8BACD8D46AE2E235272483F71B1190B998D4229344220F369625E257DCD4FA6B19613F32313FA130CA9EF63955FD714A5F8A4FDF3A61BC0EB14209A560F21CBEB21B2DBCC71899C25E9747965CD4C25B040D43512D2ACF683CA05504BA85FC37E44F691CAFAAFD8AF7B96EE697EE52C1D60079CA5433DE16C7CCB67E960597BF60E039BB8E37EBF1DDAAF3E0C3D7BB7D56BF8D1F6BD292674C20171D4613AF97469BBCC613AC9A3C374FBDFEFF48FE37DD3E6043D62CA0FF7DBE5EDC7E5DA5C9EC63F8B3B86FFADF2F3B77F03FB8EA149');
INSERT INTO "replays" VALUES(2,X'7801A559DD72A33A0CBE3F8FC135B31320CDB67D954C27E3254EC294421648DB9D4EDFFD7CB20D9202A474F70E1B59FF9F24CC47645F6DD5458FD1D1BCD85DDB99A6B3FB288E0CF65671742ECD1FDBB4D16316474D7DA9F6784CE2A82EF7B6F514F5B92BEA0ADB1F517769AADD0B51DCAD56387C2C0E9D5BDFBB659BD78D6DDDC6C66D3497B62BAD3F819D382A8BEA689B9E228EBABADE95A60B24EE4C7579F90592B62CCEFEA0DB3539292176A1411CBDD4DD49EC6524226FEAB7BDD824BAF60D7259EAE1D274A7A04642674C59D66FA6CABD1ED878B6D61B7AE78E97C6EB020178D9984098C20B61D996267FF6FAD2096B9AF28F5B7A127B28EDFBEE50D6B537DE493D98B20D1161D2D21C777910B726F6E753DDD5BB435115EDC9916524D336178E041C61DE776E0FB14961EFD922C68FC90F9076B62CA3C7AEB9581CBB941614DB27985C5588768E70F92061DBD340D21E31345D7EEAB7EC7BD7981D391B54649D5B931B2871B071288BFCD93678FEB1FA8CA3BD35E5AE752A5497B2FCFCEF6348427AD571F6B98C730977BC98062A83D9C9B824DC6EB7C8439F0DD153BC8559799D3F37B5816258AFC76BD230BC128FCCE2EEEA08D6EDB9D843F1273024712F75FBFB5274357151D2D502AA3053B580529205048C96A42249C339035CE2114FBD1AF11630EC75D78F2C11FB4C0F89810D84F5341000689D1169F0161A446D0717629BBCD7133B0578A12C5564F36F1419D4636E4229671BBF517E53679CCE4324D954C54B1D579A295E6A0106635FB9400B97070AC552D9A724AB374A1816C2F31408B61DCCD9ACEB378A8C17D7CC1518946BB0E8ED812045A764298E8A038E4D394A192B0E3C4984BB1EF1CB1E4DC5306F6DE83680FF1E3DC00E1D646F1AE4A3AB849289EB4A7D977AD8A02A0C2C725727143AA3EE84A25F4DF019292378C148A98E7BB3449D64CDFA907FBD3ECEE943F198D7C8358FFC32B460CFED1945172D1A5DE40CAFF99EECCA226BB87662FB22BF92DE6A2CDAE315C7C15F5D81B64F3D7B9D6C50A9B9E70477F51650A5C67359B7E809142E12B84C0AB28AA5DC234BFE450A3557A7451FFE290F913898B4FDE0BC600DA6EDFC8C7BE205EA7EA280EE6D8EDE80B0805E36E189343B16AF3460C8ACF75A23326D8DC4E4524043D3ABEB9BDB559C404C63734B3B4E4E85D68ACE49EE87540EFEC3552C8EE6D50678A5221D8113F42E3A1AB2929EB869CA684A0E1A149A03329CCB98643082562AD828E5939F8BB1F55318C356281D60E21CDAAFB1E5B94D634B6BB872721780CB9BE22304B538E9D6A8A6DF48FB84244A776A0C4B3114D41EC3D9E6FE1FC58CE0E5456927DD82D78C0A0CAF056E51F002FDF7E1E5B5BE09AF345E2978418E8017BCCAF04AEE90A1321A021D0F22AD03BEC029E00BB5EE6B7C490E483BC21773C0866BB552FA085A9283523C5D2F865622F10926DCB78405DF0057E01712C76152B42EA56572B7145E4A49F2D590F8C9CDC4DF8A6904A671134BB2757A2F7DEB6B04110CFD8548F0C9E75B706FC835041628330D01DF57C7A5416100DCBFC0809A889C55FD4C84B31CCB615E1CAA247DD549078C924B3153714BEF9D67960D45A2727376011F61141DF4719EB8AD901F758622CB384DA90F02B8D343E3BEB16FA129868C1B584C3968281E153E1BA97D1F8AAE8D6E6BE61379A24167BE83CC68A68337DDE4D03F866F8279674D4D1A9EDF604EE022068D54D5419F9073A5302513A51344294CEE452D2440A09271AC290FA7678D71CA49462AE5B26C7941BBAA8A5C92FF22E5242F14674EB96C79854D13E11EAEF0AA34CDCE2E231F296EF0AD5069B3D847A99C0EB9500096FEFB6E3ED1049814138E379870B519B28FF8CAF499E333E39F593E63FF48D3740E79402CC1622A4B0D9B8690FD1D1603BFC18A3116F54C32C2A2CE3D32513A536031A591A56F0178D053FB37B0A81829F1EBD5F23CDB88F2CFA1D5E3D137868BD4F3BBEAC993DFC5A9AF250B66F7C0D4576F72D9305C3C40E571871EFAAACA74315CA43F57AB44C6673C5C38922F878B05CAF07081D80E9A2F1A2EC0FD3BC34550797013D755867B5FC6BE1C2E14339D5D299C37DBCB55C70C21BED9CD7B8DBE1E2F14375558D7379B8FAC64B27F71598539A1AC0E0560F96CA1D442C8B8DEDF564B792A932D084C6EC56EE4297719BFB3155D7AC012DC410476D8C27C845B8CD2B41DFE4EE0A21E78717F24DCA53F12127F508A7023E3B3C4FF18F0BF6DFC337565FF74AE8B0AA3D623FE157C841E82153525F79707CFF06920874F7BF274ADE8C9DB3D3D86A7408F933D7DB6F133767FE598D147A3822B6E230B36567E2069586B3AD533243FF7874DF9CF7FA67635FC03AB70E393AEE36C83710C3FA4AA700B84DBD3FF01F3AFA8BE');
INSERT INTO "replays" VALUES(3,X'7801B55ADB72A338107DDFCFE0D935652E4E26F995D4948BC1B24D858017443253A9FCFB9E9684D46D8C2DEFECBE21B9D5D7D317843F13F5AE5A9D3C2787F24D6D075DF65AED925552626FBD4A4E4DF95BF543F29CAF92BE1BDB1D1ED355D2353B35588AEEA4EBAEC5F667A2C7BEDDBE11C566BDC6E143BDD766FDDD2C87AAEBD560361ECC463F0EBA51F60476564953B707D54F14AB4477DDB629B5233167DAF1ED274886A63ED98366B7AC4809B60B0D56C95BA78F6C2F271155DF7DECD826D10D1F901BA4EEC75E1F9D1A299D299BA6FB28DBCAEA818D57A5ACA11B73BC29AD2E10801FFBD21166F0825B0E4D59BD5A7DE9842AFBE6B7595A12B56FD4AFEDBEE93A6BBC91BA2F9BC145249036E5615B397105B13F1D3BDD6DF7755B0F474396934CD58F21127044F96B6BF6109B0CF69E1462FC9C7E03A9564D933CEB7E543836360A142F3F6072DB22DA15C26583846D4B03493BC4B0D4D571DA52BF745F6EC9D9A022EBCC9ADC40C0C1C6BEA9AB57D5E3F9DBFA6B95EC54D96C07A3423B36CDD75F9F1E84F4930EE8338833803B8C650F95C1EC581A10BEBCBC008725A0FB63F5029B2C2E6801A48645E169F024B6C56238D53B2888D39B408615C90884101304565DF5DA7725DC70AE0024BD75C3DF63AD3BFACD2CB5210373716C2E8CBC3863088B3843B3B464E02D180A23C17D62C70521BABA3B21CCDC6BC9A0610F36A5C5EC9C71AC335FB858B8481CC0C21D10345CAE1427F80A5B7066B245EC6331ED43DAF408EA1051C1140BF10B3B11E22CB415E28479820C0B1E232C831C9C0A0B714AB8C2D8187023F4165A885F844A829F20C3422045A8615CB7201984E2A090274408E14CE11F3CC34D8FF8A90E651BD27C50AEDB20FD77E801CA77905DD90394A6127226A62B4D5DCA9450CFA2327522D486441F51F1DB0B4C76BDFA703A301664AE65C12CA08A5A0E1DB8184073552E73812B1C17EE94652E33AF488DB85FCC2F317EA1260CE019DF06ABA08FCDC928C7701EC1261EF5659B9867381BE8E45CC391B4CC66E61ACE0C3A31DF3C44FB26339DDAFA46D8C57278D941A6C357A39F932CB75774460004ADFE0458D9C1C9B4DBA021F483F953275E731C01605598BCB87E889DAE319BD16095AD9FD04EC360E0603DB994DA299E9B6E40E3A69C228157A43084402F2F25CF21F34FA4D00464B49872D48E42D243240E26BD7C068C7A0D16ECFC5A4DC411EA7EA1D1ED5485C66E07073E295D280787FA9DA6405E9ADC0037A5BEC7064DB6EF66B8419DC920A65795A21D33A0B4987F30DECC4BDA1AEEE6C13894EFCA15202BC9E31183038D3AA110B10ABCC0C1CE9E3EDB25078278185738875976713E50216037B5437C4CE57992B80A95902901B82D15E6F3F4B2EC1C78CC29965F52479B371109C65584773CF08A02556919FA726662898689FD69C31D2BF3998BE3F95C6C504BFF1371B394BBE8B5F39C8B303DE45C84E222E7C05CE61CBD41701F8936CE5D4478B54D184F7E2EF38839E7330331E725009215069A31204E295DA7FE8907A790E87D8B109E6924B8C19121AF32BC43928E11934E7AD616427DF0A58986FBD8BC72EC64559EFA96D0915A2E748CC8AB9457321C0989953E5C43FAAC7319911C2C32A1841C8EE2ECE14FE5CC32C9C9927EBA96490B3A844C8A708CC824D0CB4C3225837BE742F7726AFBC9D56324BA7DC1AF0CA757DA576A31BCD0BF580E0B9543FB13E7A9CC88FE878ACC1A0767314FB3334582FAB94DE7A8347B5A9A0EE7A5681688B94A9C1B02C954C2050E6D44647E86FE02523F5584CCBF6398174CE065C7849EC27010F7AA235821BE978AA3071EA978356A829B283CB9BD28BCDB45C13AF192B1581A6751132A893CB84B25D6428297C48BE53D2A316E124877BCF89CCD772E7032C5EEE82199E517339CB94617D1441CD3504EFCEBCF137C77655C12C166D359961745C12168474C7A4FF26F2844829B5DFB1267A28229F36A95BFAC4CA8F200A16F7FB6BFCD5517651E10B951E6C5C464AC9A8A42809770C204AF9B23936026D1F5DD78262A071F25444399121566526A563CCF27FFCCF23B0BCA34A2482D5120B111832EAE248F51BEB98E2E91B71C5D7833BA852E22B989AE086502BA10F0FBD005EE77A1CBAAECDF28432CE75DF036BA3833681E9A60810202CFC4A02BE7B52BE0FD5F4EE4829B805201656923A22FE7F67DE2425FF617BECBF3F88599CDF1F3ADD3716113DB5A5C37D8B2C26E1C1064E65B1AC679D963370E399F94602D8D5CC1A7789AA2CCCFCFDAA4E022646FAECE5BEC6E307F64A30D58848EE4075663B2BB7F6DF18184EE69F6B51EAE4F1582B1C0DCC6BE472D0458E8C6EA59F00EB49CBCC3C6A57B34636C05F436F6F569413351FD738BD273E85DACFEB3423B0F24E7260369B32E46A582632A84929EF880195DFE1DBF85F22FB474391B51FE0B3B52CE878B22BB7E17037921EAACFC83E163CEB3643E5C18929BE51F00F3157D419950FE2965A7B1E8FF182E9CCADE4D2E2D8513A640DE2CFF829900FC430AE72DD65AF3FD77AB5ABAC2C5770B5C6817B65A600B4500B7EDC607235DB8DB4FE074076BDDA1F1D5BE7617CC366EB86C46A7B17F15B01FA6E9EB9F7D3A75758B82F25C90873D3922E2C961B923C7D3449E3E0A7AFCE2E961A6A3877D137D9EDA816FFACCB5A1E412D8C117B0FADC5A17842B74FC1D335DA643D961AF919CCEFCFB833BDA91EA0E7E845FF0153B7D5CE5294A31FE2CD1DACBEF35BEECFD03836AB5CA');
INSERT INTO "replays" VALUES(4,X'7801AD5ADB72A338107DDFCFE0999A8AC1F624F91557CAA5C1B24D8580177092A954FE7D8F2E48DD80188DBD6F4848DD477D396A09BE12F92EEB3E794E4EE24DEEBB5EB4BD3C246922D0F79026974AFC966D973CE769D236D7FA80C7559A34D54176664473E9CBA646F757D25FDB7AFFA6466C1E1E30F9541E7BDD7ED4CDAE685AD9E98EADEE68AF5D5F4933033D695295F549B6C38834E99B665F89DE0ED173EAEBDB2F0CE9AAF26226EA5E512810A41708D2E4ADE9CFA42F572A8AB6F938904E35AEFB805EAFF5786DFBB385B152734455351FA22E0C0E74BC4A6916BAD1D32B61B040015EB6C20ECC6005DBEC2A51BC1ABC6A86146DF55B37CD1079ACE4E7FE58358D59BCD67A1455673DE28756E2B42FACBAB5127F39377DB33F9675D99DF5B05CE994EDD57B0286109F7BDD07DF6458EF45C2C7CFAB1F18DACBAA4A9EFBF62A31ED5A498CD8BD60C9750D6F1770977112BACD18683AC087A22FCE4397FCEC5BB157C6C628B53ADD56665081838E635516AFB2C5F38F87EF34394851ED3B0DA1BE56D5F73F5F2E08D5ABDE479F8E381D70A7AB680119C2CE4207E16EB7431C9A68485ED21D9615D340180B843B26E0C94F608D8D7F83714A4DD114AF6D23B06474A0FDD674FF5ECBBEB14D2F0728AC788607E29579ACDAEE521E600D885A4F343151BEC1F091594C44BA23C8A78D41ED0BDCDB3717F819822CACA4EBB1447429B3B0D5B275A0C15E327D0C16038C61D62AB0DD0063093A86D909630DB6DB23E7518089DE6840EB958DDF0CFE80243F88FB897A99E1603681E041D658878782E9C3206626D660360BBFD1B27CFCA139F6C9A06A8C872E8829630D686602D9CBF1D2D9127D0332BCB2179AE17A8FF8254FA2F669DE49BBDB20FD0FD803A4DB410EA245546A26A442F4AE44762927A0D02CA182D8044AD29FC1F7F58C88432B3FC608602F2B80E1577C2ABA0652B4540A644E8A4A120383064D5846D822C0739F45FC8200EA168BF8B5D0580AAF65CE1EE06C6B0F1A3C6119617B60FE4DF6C8F4BE6C8224B0A2609C4CD05061581A01F453AB8909D95C6FFBE3A865E689074485F18879D46AFE16900F1AF54476BE7032E992A7B8BAC2D1407A45A9809CD12B41AA995252EFE6DE68B61054F58AAA15686E21E90A5F8BD255C2507D896A55959AEB27641929956CAABB9863715B544D879246B1CD7AB5DE84B5A1B4826F9D839CB63C07B5DCA02D7F7ACC993655236A34038B198D239329BD58E3EE2B1ECA773A0C8EB0D2374A81832C508E98DA8A1693339CC9687764229BE2CCDC430CABCA91AE7E9253541624F8F0583D45E7D448C61CE50C7826FBC92220D8F1364024C92163C94011808830CE3A4FD1496EE8C005F57D16A2C298CB3293A931ACB352E7C421CD20C49BC8170F48F5D0163E661D2BCEE6108E5C9710EB20F7F5D1ECCFB4C320D28CCA7E3E2D31813AD860419E6FB44A9A049CDE56A36DC5314E96A11609334E849E09D5585DDC4E4B5413C0304F3501C330AA8121FF4035A7F25D9DC969A16861BB5ACCC588BA6878D767CDDD43BA02A5B5B290AA471F766B1C4771DA549CCF3259199CED3727F12E6D45C8BC81C0C4494F4DB6F1892D6038325087B2F924B011E17C3E240D95329D3F21A195B94098C3FE333AE9ED558C1362D7804D7358C34286CD79019AB122E7052B85F820631E30014A9CC0D82B535726D408C488D90331226CA68C88C9CB4E9818914961BA735CDEA88EF92306A96433BAB53004831B893D6A9CF355E41ECBBE4BE8CAA6C8A85846A179FCAEA74204908C7B3D858ECE2FD1146AC5716A982DDC3273A737DC2A3127726A6310951F7DE906C07F416D5A2535E9580F8917D8C4E9C97368BD4BCF844233133BDC4E4B141AC0304FA1EBA759C3DC4FA116B64BDE3B2934575B3D7508CD5E53D9BBC0E41488F50DB9139A6F28CECC57DE8CA1E0698E512988025FC8AD0DB906B29F55BAD948C89481002F54A4CC50A895E7BC701F856A1A0B1991566996423D49049C3035229502571023C6D77A8AE81D51E1C11A11A086405830E204129386751048861063FC3A16622111B3DC0C8987DA5F40C2CDBFB31284DC69252A8D3BCE646794950CD5B944F4D17F93E3A834E6B88DD9EEA3208DB8C542C2A67713242A8D396E63EC1707896C3EDE71F4EE34CC11D3F0DE1269CC711B73640A4022454B3E4A5A6F2376A5E34828BE6E6192B90B17E9808233058EDB1CE662EA1664542CF7A4A9B50266636C9F9B03B5C1E63D89A79B828B4AE39E3467D018480ABC63053CCC992BB8014D828B49E3FE5B242AE2BFB5C1FE7FFB8F89E5FE8BBFE558CFEFD637920393C6FCB78D2F20D6F6FBF7F099E34EFF5169CC7F5BB5A3C59C68D6941C20C20282C95D45A80F71F6AB473C3730C1CC83DB456E60196877827106DEE841268D7B70F100C821D19B2A9F81EC034F7C065A1277E9E3AB97AD21FE0029900CDC98E87322AC07E14BCF5237302813CBFD67D22A0219E50688B0C8602AFB59D2DF1DC4C7D5860AE54E8C67860D4D1CEF44C415DB12837ED47F23EC65AD6ECBF1390D174A5622BA70E4C7A78E4A743D7ECFC09F0A3870EA5F32F45F0F2823F10B4969AFF28D83CC9F11E6BF15F3ACCC639E2E4D59E3F6009F437099EF86AB8F9AFA3717BC819FED703C0DC3578FC1F158EDCCF8DC9C28876FAE5BB533D0930402E85092C5D2A264611CDD8557E1715B76BF43C7E95F91A89DEDD0BE811DB17A75CDF798AE727014FEDCA9EDD51F3E33FF07AE227296');
INSERT INTO "replays" VALUES(5,X'7801AD59DB6EA34A107C3F9FC1335AD960B0935FB1226B16C6360A062F97645751FEFDD4DC986E6C104EF206E39EEE9ABE54F7E08F40BEC9AA0B9E8393B8C843DB89A693791006026BAB30B896E29F6CDAE0390E83A6EEAB1C8FEB30A8CB5CB646A2BE76455D61F923E8FAA63A5C9444B25A61F3A93876FA7DA75FDBAC6E64AB1752BDD0F46D574AB3032B615016D549364E220CBABA3E94A2B3227A4FD55F7E43A42D8BABD9A85745A64090552008834BDD9DC95AAC4C644DFD9E934525D7BEC3AEB77AEC9BEE6C61ACD51E5196F5BBA83283030BAF529A83267A7B290C1618C08F8DB08211BC605FDB5264AF06AFDA214553FED3AF46441E4BF9F7702CEBDA1C5E5B3D8AB2B511F1A2A5381D326B6EA3D45FCF75571F8E4555B4672D162B9BB2E97D24E008F1F7A0D7109B08E7BD4AC4F879FD0BA29D2CCBE0B96B7A896D7D2921B17FC191AB0AD1CE102E13242C1B1958CA1143D16567B724FF768D382867434A9D4EBF2B37A8C4C1C2B12CB257D9E0F9D7EA330C7229CA43AB21547D597EFEF73124A1FAA9F3D9A7334E27DCA9170D2043D959E824DCEFF73889C986E025E42F485681A4C6329EB23A7B6D6A01BCE6DDEFD95005532FD8B447C6FB5DCC2CF4AB835BD5EE91E94AE8E6F14B7B2D7278E6E5C60A33092BDEFEC297B125A700A65057578419268C9782B6838FB0B267C0F1E2E0857BA873A7639A191AB69DF969BCE752B77FFAA2AB6DE8BC1DA602CAFD2F80EB5F9872E62B287040B1EE1E993CB3A1E53D1800F5A9E37C16DE6400C54F2CB263C2A633CF10629DE52436393906139BC6721E108C5A9CD8CEC458449842BCDC3B1B5431050CECEC0BF502B3A48FE49CFA422B5CF788DFF2242A5FE6ADB4DD06E59FA307C8A183E4A2415E6A26A44A7457725D6AB349410B838E4C1305E383A03B83F5AB3B8A6ED05065383A01F4A4CD2C02F4E401A9181A40D4918F0022CAE0620A48FFB204D09678083A2C209AAB0F00A2CAE0770F288A167B68BD22A782128B08893824F80388983616B42899F351575C647EA87BD770ACB4C9A4F564BE71B1013CDC39D0D334F853F1A6660D5A00565F23455B23479D16353EBDE90EBA5F83B21B9949F51E3CAB9E0947A1CBA289AAC2616911C73832C57E126FD296DA1839E85775D4DB8AA1FB6F4A846961B63726AC4B5252C37455EB73F28B45C2B4B1A4DCECE63280F1489C9032B9EB1634CEC544C2B4B1A44C5673759237F2DD862BDE114050E1EB96F02E12C3E64D853944E5D6B1E8DA6036824C318B6012CF61E3EE329E1D52D0A2FB6A04A93616C144253478664127889FB4E80FB502A68D47703307894470336A27B795A60AFBE1F831B53C7E0F74A99438CB57209D1E1E48F70DD5C6E297AEE79CC5526A63D08FE3F7C5B6C0B4B1F8A5262C4B522A898897266B709216F45D30EB871BB555F78A4B94627A5C1C51EBDA072076863131ADCBDDDA18A52365327F4B6710E17AD5D6CC4D708D9E446E9176FE714462FA4856D62D6E79AA8F6893943846760C370C053FD841357CD38EBA316B206EA6B33CC4FDA40CAAEBE9871FF6060CF1FDB37E864E18193E084F00FE449BCD65860B198203797AB5BE333BDE69E516F650D2034F9366BE0A793B87A1A95E9EAEC1C63420A4975B53261AC81CD5CB7D152BA5FA4349C0866FBA3F25CD45650DDB0F16D037056AFC661048A80A58F4A3E056019FE46C4290096D711E3ECE33B84ECF3E0F532453CCF868BBBCC5253FCA474C1BABF5ED037C445B1C94F899C0C51BA15C3CA424541B8FE06C8B63AC9D9AB97FE0053F08D0184E821A53A455C74BDF5124C3989A816D01453288AA581C45EA347D8022B5495A149C22991D4AC59B1815F52D3B371479D74F73143981C153E402C7308A843CA748F585903AE70E435AD4B30C19852B76E1811DC290BC98D52CCD4CFADB8EEDF2435E2A86832A9B9EF7188ED0636ADAAFD9AC2239DE4CBE9850FB37243956E44972377B5B2224996EC90C022CBEC07CCD0F0E5D7E0B606AE11882CC0C3D4BE6A394CEEDDEBB5FFCB6C0B4B15ADFCDDE02A8B32867B38EF23D6751B52C0577CBC93BA5743B11C8499EBCCD2CAA8DC76F96BC89B3B6E62A3A0C113F94594C2D0FA3A1EC2599B5BDDF56A0CE0772B9B398361E3FF3416B0292FE07E2202B35136226C294BC8D9E2228C0122EDB18E2752FE9D51C6FFE84F19F683AFC6F54D889D560C6F48A40993FABCC5F23EAC3AF79BAD645858BFBF35A11F2208EE30EE278B6E27872E271C4E45178833C50DEAA4F0C85BBEFACDB1D4E43090C449217FEB026932C0DCEC851BA649FCE46FAE83531A2FAF4DF8FCCCF46B4ABE146B8055FE0E3284CD018F0675D65BE8BAD30DCFE0F70BBF66A');
INSERT INTO "replays" VALUES(6,X'7801AD5ADB72A338107DDFCFE0999AB2C17632F91557CAA5C1B24D858017E464A652F9F73DBA80BAC525CA78DF8C689D6EF5E57447E423916FB256C9537216AFF2D029D12A794CD244606D9526D74AFC916D973CE569D236B7FA889FEB3469AAA3ECAC447355655363F92351B7B63EBC6A89ED6A85CDE7F2A4CCF3A379EC8AA6959D59D89985F6D6A94ADA1D584993AAACCFB2ED25D24435CDA112CA89983DF5EDF51744BAAABCDA8D665514DA08B20A0BD2E4B55117B2966B1545DBBC1FC9A296EBDEA1D76B3DDD5A757166ACF51E5155CDBBA80B6B07165EA4B407DD9AED95B0B640015EB6C20966F0827BEC2A51BC587BF50E29DAEA8F79B422F254C9DF8753D534F6F046EB49549D8B8817ADC4F95038751B0D7FBD34AA399CCABAEC2E462CD73A657BF3918023C4EF8359436C329CF72A11E3A7F50F882A5955C9936A6F12DB6E9584C4FE1947AE6B44BB40B86C90B06C65A0E988180A555CFA25F95BB5E2A09D0D297D3AF3ACDDA013070BA7AA2C5E648BDF3F569F697294A23A74C684FA56559FFF7C0C49A85F299F7D26E34CC29D6FA285C900BB089384FBFD1E7968B321794EF903CE5834C54BDB08588997485E2F39FFB009B6E1B9DF0690918AFE5DBA873EFF007CED8B65BD043ADD6FFD76A787593F7F4EBCE9AEE511AEB5877C6DBA7F6FA56AF42334048FDE44BCEBF73D23D8AAB922EAB0C2D99D740ADEC312B5CC207A08766466E1DCD1D839C768933E3387B0BE640A8DADFEACC481464B7FB8402522E3DF8CF1063D5E0807A34E841E01B2B4DEF5BFBC5748EC994FC29C737B811746BA7703CCA39A191ADE7900AF9C399E788E79871D1BA80E28343034CB6B61920C6DEEE19956B8E911BFE459D4BECC3BE9BA0DCAFF881E20870E72142DF2D0302105315DA9EF521B90C28050189AD0C94F4F90A80B68BF9E4032645DDC8696A7C15E40716888660F8CB42DD0708FB72FDB6AC99E5357D4B856A21B0D8046CE9A07FFA8124D5677C8CDC30378D133BC330D660F0720E14F8AAAE9C0C5DA4DBBDD439436C476D09665307659DB1060AA6BB3E627D39DCD98D2FBDE9C2EF097D68A13EE3F5C54220CF94C7BE1081F7D82B18EB200EDE91EC63BE0448459AE906860A7F7B53F7D9F29BADB513F8FF29640C1689F19EBAD791393B9EB95CF5D6038730C870CDC169FBA16CD050303C795E42EB37063D446E42EB58F4631DFE1693E9D7453C7697CCA6A85D497BC42A816A4A94FDA153C718F9651B64E7928CCD6080B7CB64638E59BD97A2EDFF42C4A09D25A0D9F750D18CC77053D5FBF99110BF3C70A45D1CA42EA15531535A6300C592362FD19C4E22CDEA463E2354969ED86C600B9ACD4F9E9472A1A4D8290F184E608BAE0A61146B54571600929AE07A321A6B82C430F1E58AA759364F4486383886B700E6A5074B5DBB2B306695F58A2A7ED74BED64706513056DC6B1D605818D138B73C5ADE43B4F3F47C38F251D8392D5A04FD3C1AB511F443ED639596EFBE450C5A218D2EA71FAA85167FFE88B9E91BF433D232A29F290F85F413714E4F3F11E632FA813CFD7371A2594ED08FB57A917ED669C6E8077AE6E8679D07C120EC611BE750209A3D80E4D25257CC347B10841DCFE811423FD8D36C18951605817E5FEB9965E298D2B2341592CF5FD63A05831B88419627A30CE204E69CCA491D941F3B263F18B860F0EB07656623AE32E627E5518938E900382C1244659812ECB031AE535F2538E4D7D274A6B4905F54CA286D9CE936E68C92710F144BC96BDA8375746C938047C713EA8891C72651349ECABBA5B6756CE57B3F1304103E71BC410337D4B8F6D0D3CBA9545DB25863EC9C2C5FB245CBD8306FB8A4FFDB0F2053B6CD66F4D8599A997A341E3FDBB162CA6C1DF4E53BE347D178FCE2BB3C6E42FDB90072A797281A0B1C2E3FA3B3DCC67860FA3BBD44D158E0729BBC338123599E6D083DFAB2C3AFBBB29CC1B2F8E53F23EBCF7147D849EEB66C368CB8548E0D6366BB401846665B7CFD313460F836B7B1A37C44186DA10E14ECF28AB5DDBF20AB8CC2B2306E2C67CC58C6C82AB3151B0652D3961F6BBED1811D5ED029FB16CCAC7465303D718F5AB0930E80C3160CBBBF6EAA93B73AB30DFBFE16EC4C1F1292A4507C57C983D27049442F51E7E7A4515761682CABF1E527B6D0723A9202C499844BCE7EA05D489C8991DEE10DA5E050E885029BE76DC8E646FA8DEE52B4DB93813C0FB899DF0810A6A0FBC74EA4282CB5B78B0CCF0A30A7633440A6C8219EAD181AEB83DBF8A13CFF5F0994A1F1545B2450EE25CA753ED518857EC34B148D072E9E39F300C4058E24CF42F68F7389A2F1C0C59BB409FE54BD2F97181A0BDC6EB53426B0C06D6639C28F30B38133DF590FB2D657EAF82484AF0C0E0E4B18E871EB58894EE1C333BEC1E252C47C6CD6F78C3056E1E378E9EEFBAD26DCFD235DEC1779FC868FF5372DFC42025C9BB2C6DF064F8FFACFB3411C2F0671FC76E2D8D88BE333C4D7F2047E65AF3DFA8F49A62429C380F98E657856D79A17E458EA2CC8D1569F5139F33F16CCCD5654357023DCB27F4CD72B73978BFF48A8DDDD2E3E9FFD07017F8AE4');
INSERT INTO "replays" VALUES(7,X'7801B55ADB6EAB3A107D3F9FC173B49500492FBF5255119B3869540A3940DABD55F5DFCFB2C7971913084D75DE82B167C66BD65CECF099A87755F7C9637228DED4B6EB8BB657BB649114185B2E925355FC556D973C668BA46DCEF50E3F578BA4A976AAA319CDA93F3635863F93FEDCD6DB373D63BD5C62F1E1B8EFCDF3BD79ECCAA6559D19D89881F6DCF595A215185924D5B13EA8D6CD58247DD36CABA2B753CC9AFAFCF61B53BAEA78A28566B428B5116C14162C92B7A67F6163995651B6CDC78E0DEA79DD07F406ADFB73DBBF5833567A4D5155CD4751976407065E95A28DAECDF2AA205BA0002FDBC24E4C81827DECAAA27C257BF50A55B4D55FF34853D4BE527FB6FBAA6968F346EBBEA83AEB9130B52A0EDBD2AACBB5F8D34BD337DBFDB13E762F665AA675AAF61C3C01208A3F5B3306DFA4D8EF49C1C78FAB5F98DAABAA4A1EFBF6ACB0EC5C29CC787AC696EB1ADE2EE12E721286690E34EDE0C3A22F5FDC90FAD3B7C556838D597A77E659C3A08983817D752C5F558BDFBF965F8B64A78A6ADB1913EA73557DFDF3E949A85FF5817D867186708773D1C264087B290C099F9E9EC0436243F2BC900FD8A336478FE367980412974DF9DA3605ACC74B3C8797EBE8259E4908266AF162A5D00D1D056228D666903EEEB071BCC92355CE3E687126583D6F4DF7EFF9D8377A95508387EEE4E4C17427023FC338F4585B98E4C5137B78867BFBE6043F43A09591743D70C190C64B6C942D8CC0C46AAB49C028362AD0C703DF1BDB81D8A690160B70580D7D17DE0893853978882C08ABF02EA0181B34B52A8810968B07A3F80221857562AF62397674C5A9916F845CA65CEC4B3C8815D0378205DE702CB04AB005565B4399BC671EE1A646FC5687A20E61DE295B6D10FE3BD400E52BC8AE68C14A9309B91053955C9542B2445AF0324A9328348F1DB7FB17E4FCFA8298812D5C14D061E650C19A630EB2B2370732AC39FA17CB3CC9A84DA67A94675F8349DC2BB22E6AB45905DCA82A9BC4186CDCD85A82D4AFD32EC7AB5528909148020C30F547147E5DB5F3FB0D7275A83A1631BE07E6FBA4AC9A0EF541BB2EDF649B79FA008DD7976EAEEAF3B125B4E52BA94D175C638DA3C445D0B45EECF2E93370E59A295F0B3779064E5FC8AB3B55224153A1E295F902F9048739690051204D00C0314697618EF580C45C9624F183A1E61C12DF5D243140A0E81EA7EFAE551F36B0B90CACB47B627941F72945D720328D58BEA91131011A9F68C6650C80890C0A9193A6F3813141E66327388A478673D5206FC5C17D67A4D9E0468F7862B10DC88285ABE5DCE026913E1B7A8667F7407E3CB87523061F8590361AB94B640EB11DBD49DC20995793AFEF7EA86610CCA44A823415CB233B0DB13CC35E11CB987F25960FC7777D82E0658DACF604F7F4D0A7A277D318A3442D91325A552A3D62B2798DDE19ADF1B01CEAFAC3BD7128DE958DB37B4949348EFA841698E92AF98CE53A3B8BE52ECCF8DA415C71032021B036CD8C697312CE8A97DE10E6A6DD307DD378CA19D82364010A66D0FC32BE8AD2E8104F6035D6585CE08395E70961BDC2E8B01264A080647C10F9C0642CEE14C68755CE08A1B90E8F064421E612218620722952F7C37CAF622654C7E9125E1DD6B541B21C9AC4A509A2E983B71E98D32DF22A1060014E3799C4A509AA65F36BCA8AE76C08B15403E8B799C4DC2F1C97D185C41C946C458C1D8774E0C8F33DF65B7913EC4FA7D93F74F708FB531EB7D8BE643F6AA0E960F8E201CF8408A9787E07A5B1C65A9FCB83536F4490E44D20288BC9207F4876EA88E120B0FC91E2528B5BAE1104907603A0003BC87011431CB920A13EA776661613E958433886E07085698286AC874CB990B017B081ED655E3B2A4401260B8B3C177FA32915F244B8E6FA16755E524B79091EDFDF68BD8AFB522B6FE4D429ACCCA870BBDB45412A90951D3B8591D898EF1901C154CFA8AFCEECB183F5A7E9FDC36ACDE9477BD00DAC3B059A29B8AC9567E7A9D671C492CBAD2345D8B0A516BD23F679A57714E7406B729C350202CE85574F8142920CBE0CC8CDE415E5BB38F86EACDF299726489453D29E950F222136FEB0C35B8AA53049079BBF80BAD524080929416417E7BA41A333883EDA62C45B77E723ACCC2847CC893EEADAC89500DF475F96815D4316F36D046479003EE4F7F99500249DD146E2009C61CC0F0210D2BF1580114CC1970104E7C8EB31C88509BFE5D45D8F109E552EEBE0382108BAFB9EA0C67F1EFA1CBA3FF65DC25D3328CD42ACCC0E542A472C13C9CAB6B8717610B639AC06A41F9A440DB327280B456AB2474CE260D11F705E44705EE8B96E018B8B956EA453FE8865122C7E9E1249C25F0DA0031E852BCE111989B3A1155D1D091B333A5DCC4811FAB48EA5DE9F3E45E42986C753C4E0EEC8A8E4FC938D80D0C3A33FCDD1D6FD48CFE0F2C8EA92384D65A0111B2E67A0116044078070B892802EDC1658B33D593D47D87DC1F4F5910CEA89763FE35D3AFC2C2F8058307387B2E34246772A3EE8E4FA6F1C17842061FE9A7ACC5961161DC87FD61E645C1A981A72D27AFEF1DE06A007E852561A8DFB4BDC70016DEFCE6D6EE3CCF8C6593AD7EE1F736D74AC189CA55D4DE4EB87899D4B11A969AD693EAF13B5274602116B2C88685D9C0D13C97360929026A946D130876AF67CE6D3A53549327EC2AA38A55B7951B7E4DA3E61A56D4E67E47461A48E6EFF67DFFA7E2AD78A4F23F8FF0279BA5ADE737F0FCF5D66CAB7CE5DF9656342D2E555E2FF38775993637AC197437A5D6DFB8430E1B7F51DC09B49788A8D985DB7129E4B93898CA27384F0ACB93289C27507107129027DBD9ADF890AB1223B6C262F8998656B9A183B0FC807E7DD6099102BDCB8994C12DC32BA718D9DF863CBB858E1CD0DD586EBDEB4A9972C13DE745F4DDC82186799F4E55C96ADF95DF8489EBFC5322E56F8F26EF2529CFB921FE620C2F21FD8FD8C655CACF0E5DDE419D17C1AB755B5FEDA00F763F80863B37CD800310CE10CA83F16D1A9FEACFF52A6AF03F55F8C943B7B7CD078B4DF4290F1F82E02B98EBEA2D41F8FD0C733F4EBD41C6B9C271F339D8EFD74987A613A7071D357A9988F3717E6438A9B9FAEA86D765F006D36D88E2834B89B3986DDD2CD870DFA8979225626E689C30F9F673E8C1540D3D4BE018EC005A572952E52FDF71DBE23ADE9BFDD253E7AFA0FE1478389');
INSERT INTO "replays" VALUES(8,X'7801B55ADB6EA348107D9FCFE0D91AD9C67636F99528B218DCB65108780127338AF2EF7BAAABA1AAB83824A37D334D75D5E95357C0EF917B7545133D44A7E4C5EDEB26A91A7788165182B5E522BAE4C91F57D5D143BC88AAF25A1CF073B588CAFCE06A96282F4D5616587E8F9A6B55EC5F4862BB5C62F3293B36FEFA1F7F59A765E56ABFB0F30BD5B56E72C73BB0B288F2AC38B9AA9558444D59EEF3A409227E4F717DF905913ACF2EBCD1AF26298150AB40B0885ECAE6ACD662329156E5DB412D925CFD06BB62F578AD9A7380B1A23D499E976F4991320E2C3C3BC707DDFAED79C258600037AB2408AEC142B8ACF3247D66BCB4C32555FEC75FB2883BE6EEF7FE9897251FDE5B3D26791D3C22A27972DAA7C1DC86D45FCE6553EE8F5991D5672F16934D575DC5132022F9BDF76BF0CD1AE7BD38F8F861F513A28DCBF3E8A1A9AE0EDBAEB983C4E3138E5C14F0760A77B193B0CC32B074800F93263DB74BEE7753257B221B52743A7F4D3450E060E19867E9B3ABF0FBE7F263111D5C92EF6B0FA1B8E6F9C78FF72E08E95623D1E723CE07DCE99A54800C65E7C407E1E3E323E290A3217A5AD80B04EB4B59FF7BCD9A92EE6D3814E8E7161150A6CF5599003F5F8B0EDC1CBD801CE9A7130E4C814ED9632E0042EE00825CC04EAB4B990C5644AC7FBEFA921DC022E460C79CA26F37414643CC2050174F7070535EE069B588B068C00C1689A409147D4322E6CF2494037B0061C9970D46152E82B859063C39749F0E510513860E6C6BF935BCE342D419437D31D16DC400C118323761D5DC343A35D18675F2650B161C8E790ECB02DBF8A67FD12A8269615FCE02F83A2D6059F41A801E9371A628E91F4BD9D4CA95D893CE70DF237EB95352489AD72E741BA4FF013DC0751DE4905488485F09B512DF955497EA14A4BE4AA8848F9A330A7E31A2631A0868FA1610546DD427C64291C25834B15F40A395C11D0A10F7CE39CC703F6240D01100D12F5502A731F946965EBB7180D53DA301605CF0BCC2853C20F8B62218D116C144DB7196DA759543AF16955EB0A3ACC93083D00011AFEED036A40106FFE933741119A57959A351510CC59BDD9DB146BDD8DF6FA325F6167B8720BBB0FAF82EDEFB0CCAC7A215C6493B61EA6763C03F50710F2E45FDA6BE6BBBF6486C9AF866C41D47E24561A00D726AD1FAF88318D7BA6C54FDE379991555CA6712553854574CA643EA94BDD2A8A5F39F21212CEA1269DA2AA1E1F1D5CF0F8F6B7057B9D4D175F4C00C17983130420CCB064D9E9A8153F2EA42A1C1B8D4A527706334204F4896FA8AA9F70ED8D31AA04AE27D75EF75CF618FB3B7831ECCA3907F2F27595D2F9CDB9C3418D9C1337272A7FC0B82BAD8DE6C80F2464EEA66A47372B7BDDF6A5AB9AC50CEB639491218AA6D61B9959313502427C9BF6D2DF93F729211F773D230303B27B52E9393EB95E7654E5451B7D0C11DC20AEE1B168941371DC4B9D16682881E696861465B5EAD1524EC9148FF1624AD0DC792DC5BDFCD87D40BEDBF64496B338E8BA90ACD6489D17324414980845FDF62496B338E8B99BF598EBB5305401C873946CD77D325BE3F35AC585DC86E3C085FD4D46030AE97DEF08C12157476AC75B91EEF6ED6282E056A5EF0264D7132E3C92ABCB8F08D46D742A4E6AD5A38C3CE603009B62C4FB78AE00486F12238418C994B1074FA6DC2C85C32D2BE03ECAE7F7731A23AF872B1323D9CA25B1AB8CD666A68DA21AA81AFEE55609237D0C12565109F830EAE3653FC23DABAC66B37435B9B6FDAF8A0321A2D06388D3114CD332A6388F37EF7F866CE1B6DD0219531E6317C16A4DEE34628432DA7E07AEA31EA50B9B73060ADB512291CEA499006B930E791AF34D5537A407200033D5D70F9709AD034745A0F976268FEB314B2CDC48F806A03E70649239094361B47DC55269CA659E2D78BFD28F265DABFA712AE0BBCB8A2B1FB9835B5217D884B2BB5C1C4657C02977D60D17C9B04FD0E55B1D666FAC5E6A6F71455B17EECF92C30E79365D41A276EBEF034B5B1912071A5837D32FDFADD366675B68BB4CF030663CC0E9DD16D834E299DED641DDFC3BBD34F04832EE84DEAA4EFBD0CD05440B374F52DA2FAAFEC0CBAED284FFD6E3B0383745BC495001E27C6745BC87FBDDB06D85D15ED624475DBD5C23E31C390EAB63893D4BF0DA5BB76886A989818A4E01113E8B6923B08A53699A7F6EB5914E276BF6A0A7AFFA020C55A8BC1BE9D3FD1F69548776BCF0078530DEE36243022747E099262576855B47C0D92D266B27CCB057DA26CAB1AE943A19D8FA02270A4FCAC9AF7FC1A69D45AFFDD6C281A1917532E3F501190E15717FD7A1CF80236ADD83872C70D638235D3EC82CFBBE218D08DBE0AF8FCC9DB68338EDC7122CC8364A361CC95F3C33D445047BF84FBEEA6077B2C2948933E9C04D5EF7201D37897B35136FB55F456BF2D07F55D31DF2C91955FE83E5B32A98B9AED72C60EA24EECDC7EE73DE8A6433B832E176C599EFA5D6EC659C7BBDC661CF0ED2ED77F453DF2481950FF4593B3C94C03A4F6876A72C619081CDBA454F1D3FBF1229F3E52B56F2FB77ABA5C6941FFF97AEF0A7AEB8FA7537C9F08B258C23C8EB7DD7952377BFA9B04EEF3377C7AC74D40F09F832C7C93E02685EF13282AFC4707FEAC4E5FDEF8D7A5CC0A8CF60F5B7254270E1646C4314AB5E231BEC67F2A0F2DADFC925DDB7EA3C3DB494B2C3C76C8E4ACFA75F9DAF062E5A00546B8C058FEAC1C8FFBA1D26A7DFEAF2B8666166D4AD0085AF0411BFF8A58A24BE08F1E45FB55E1E3C77F5D9BEB79');
INSERT INTO "replays" VALUES(9,X'7801B559DB6EA33A147D3F9FC1331A854B48DB5F89AAC8034E82EA420E97B6A3AAFF7E962FE0BD21A44CAAF3868DBDF6F2BE1B3E03F926AB2E780A4EE2551EDA4E349D2C82301098DB84C145893FB26983A7240C9ABAAF0A3C466150AB42B676457DE9CABAC2F467D0F54D7578D52BB69B0D369FCA6367C60F66D8E675235B33919989A66F3B25ED0ECC84812AAB936C861561D0D5F54189CE2D317BAAFEF53796B4AABCD88D6656E49A049905833078ADBB33994BB488BCA9DF0B32A9D7B5EF90EBA51EFBA63B3B1A91DE2394AADF45955B1E987891D21E746BB62B61B940005E36C22D8CA105376C95C85F2C5FBD438A46FD3143BB441E95FC381C555DDBC31BA947A15A6711BF5489D32177E2520D7F39D75D7D389655D99ECDB244CB944DEF2D0145888F8399836D629CF72261E3A7E817967652A9E0A96B7A896DBD9258B17FC691AB0AD6CE612E6B244CDB359054C086A2CBCFC394FCE81A71D0CAC62A7D3A33D66AD08E8389A32AF317D9E0F9D7E62B0C0A29D4A13514AA5EA9AF7F3E4727D4AF3AEF7DC6E38CC39D7AD18032C0CEC238E17EBF871F0AB8EE73A89FAC5FCC0638AD7FC3067068FF26A583ADF69CF6DFBEECEAE019E81A3EAFF397A61638F454DC14C75162886C00782F980C9C24ADC79990E901DB4B5940A1D8C2CEC40653A116180742585D60654A3C683B1C10931C8F8905B8574BB827CCCD8069E826114F7E4AF19AEE180770766B287B6D204A8DBD03152F90BD61035061276062D971D8C181C1B64D5F7A4B43C060DAE9E3E06BE11E6F3C59A370EB0C8C2A0603D232314604B09E88D9EE4502C2AB9409F75B1818364C8F3CD021CC88FE9E69849B1AF15B9E44E5C3BC95AEDA20FC0BD4003956904234F04A93092988A94A43954A91144684DCA409E6C5417746CEAFAEC0CCB87828D06764F49B3564E20DC37074804655B6CCC8D48EBC1F2BB0857B41CE458536E780D66C4D3669D1734CB75AF090E437545B8D44799C408E0AEB4A947D5DB3E30C862535C7E90BCCAD4A7106EB2741AEEA168541DB2C4EB73113A56B9F793F5847AF40C1E427D0422172FFE90DF71D8FAF70580CB871B1AE1FD7587F21CB15324792B4458356C92B8EC0FCC9321E15343BFEE04EBA1ED2B3CFBC8902717FDA19A5ACF1A7F4AA3FD1785C76A619210A062D7AE7891E8D9835841E08216078ED8CA96399D0A97CD38D168D7E0B070F6D6B44E890FC74EBF866BA877D0C4B3632977A1C3C597B57E830D040CC93460672D42427F1265D9A414BE52353BB506DBA09CF7FC87674FF4C830C45A7843161A1D95B9B23A20713ABE3011C07189514B1652D4E7384837321864EF3427204E718AD4D12CE212C451A704982D17296B0F6A109428BA42AE5C988C9418C8C819D46A8253F9233CB444E16D7D33413AD38ABCF442B08B34484F5DF24A22B11E2688F2132FA080D9270C3C20482488C6044FC747723461E8963BA18C1E6DB3142622CB6FE353AB68EB16FF7CF628CA130EE4966F8AD49537142C2DD734023E48AD890C567BD45D1C87797331808F4315784CE4D2E75695CEAE84B38884887E3BBA56594B976E8C1C0C95B36B1B974413B840EAEA92C15D2FC63DA4D4FA7C26544A7EC63D9B5EC74335E0C94659D747D669C82CC15B568B6DB84981BFD0DA188A88AB9D1502E90B356B797094563B64B75E58231AFB7BBD476090F51A721ED9CE4867A9701293237A0AD570BE458EF946C093DE6E977E98BA231136E37AB334162556B93D2CF4D48D19809B7D6B80B5A22264CE91D411BCEF6D7ACA71BB3CAFA0064B0CC7E5B9DF2D738574A1B446F3D70F4D6BB871985E5665CDF77A6F610533322877A6EEB2391A1313366D63A0B6664CE9EEE88B37B43EA271A8B8BACA68D9CC39BDC9586DB1E6389CF86DAA42BAE7B8C24B68C1D561C61B4DC61F12B34E9E8D2DDE3867774B34ECB2CF9BB4BDF7532D75BADFFE3D2E7288FAD8BCFAB73F7FAF6E2C7C098C3673194B7188ADCBBE84DCBE72D3CCD19CD9A9859354C291A73A5CC36146B1CDE655DAB24E6F0F75062685A29E35D2AB3797F15255A5201E2EC76A7965C0E1F930CA174B34033C36D697EF78663F97D3127CC0CC7D0B8E16EA6754E69D234FE504B148D1BEE660BCA29D1A2E00D8713DEE54B140D3A27865B5F62B6B4B67BC3DDEB4B148D196E77B353605ACAA87BFF38E2181A33DC6EBD7B4F417EE64B0C8D19EE3625D24F653129C3DE6CE80CFC27A93BBA1606CBED67EBFE9AF494D1AEC5DBEFCE5CC0D098FD1ED6772D19AD043EF0E82F82E52B8DF921779095FEAE8AAB34BE003B384CE19E882F784AB41DFE50E2671DBA0BF357D2FCF843E381BFA8A5FBEA6B43DCFE1CB4BF6EEDB3FE8F609F2E7559E1CAF984FF859F2E236004EB8ECBF13C5F9E2D2EC749DD7238C6809E44F6FBCCF0D761A7D308BDC4C36F8A929C9578DAAD75F43B4AB48CB7A389947D47373FE3A99ADDD2AE861AA188FD26CCC224C2471FFCBAAEEC97D20DFEB3FC071D78E85D');
INSERT INTO "replays" VALUES(10,X'7801B55BD972E2CA127CBF9FC133710289C5E05F714C103A20DB8465C495C4CC9C70CCBFDFEC455D95DA68F0B96F487457D7929555DD92BE66F9CFFCDCCC9E676FD967BEAF9BAC6AF2E36C3ECB706F319F5D8AEC9FBCAA67CFABF9AC2AAFE7237E26F359591CF3DA8D282FCDA93CE3F6D7ACB956E7FDA719B15E2C30F9EDF4DAD8EBADBDAC0F6595D7F6C6C6DEA8AE7553E46E06EECC67C5E9FC9657ED88F9AC29CB7D91357E889D73BE7EFE8D217571BAB889F66E76304AA8BBD0603EFB2C9B77756F69963854E5AFA3BA69C6D5BFB0AEACFA7AAD9A77AF4662E6644551FECACE07A7076E7CE4B933746DA71799D3050BE0CF2AF3035378C15FD64576F870FA9A19795615FFD84B37247F2DF2DFFBD7A22C9DF176D5D7ACA87D44646891BDED0F7EB995117F792F9B72FF7A3A9FEA773B6C69D6CCABAB44028EC87EEFED3DC42685BD971C317E4EFEC2D0262F8AD973535D734CBB163946BCFC80C9E733A27D40B85C9070DB8DC14A47C4306B0EEFEDADFC7753657BE36C8C32D6D96BE306031CDC782D4E878FBCC2EFBF167FE6B3639E15FBDAAA70BE16C59FFF7C05109ABF1A419F459C05DCDB35ABA03284BD6716842F2F2FC0A143C3ECC7FC0566C9C5D218D098DB80ED6759FFF77A6A4A7F29A3F09F5CAC1D5CCC20FC6CEFE38A97E9AE595F4E4758867158D3B8C0FF6C0558695E17C83D94878FAACCE0BBC175FC40D8E27F41A848A20B6B985B8EECA08B294BB088F60CF96FFCC25A49FE1C3509286ACA0BE0A4F59ED50D5C809BEC56B666D0A9CA16EBD4D6D9A42B0D2257D0B0F17F28BEB82055C854FC49D790E983867F5AE5EC4F7117D4D33E8FD456FB8FDD06A3DA954816CDA00BCC20ADE94F5C88BD102817340C460928C7FDAA86FDD0396EABC4DFF95B769644AF735F6F40004754813CD4906356012E960BB5105B97DA3A05BA04310419074B159DD49F35EF60FEF38028CBD7876BA87A4EDA07780E5511C47D819AAE0C5AFE110DC1BF58B6E5D58556AFCA51913A129D7EF04A7342A53565325DE04AD1BC570E21B2161872C4EFA2AC41C3C63F66C1B8551095B0CA2AD9FC9BABD88AE56C012A64952743F452B2EEB6C5544D6B6B88AA5D89E3609683E35EBE7CB423BCF967DE0E8E708A0C8EB0ED0F18EE981F500080148CD7A57800676FA79FA6CDD0C8377D924150569740A67083699D7EDAEAF9B29827F3140B55F92137F7EC4A67945854508309784010B9833C0D90B7EC67EE93CC2D157204E5D0A8EC5305BF2C778DCC4D557E1927D25C283035D72549D095E74258CB317AE91E43748488C1C9CEAA164312704D2009E8EC2D07CB39D61EE7876395FFF24ED432A0BB970169810F259846AC366A448C044117A5BBC5C034AF0DF48AD0A6E7E28E69E262137C48BFD7C523EE1965E14985E0A4871472E80864251E5255783CF0DDC2E0A43121B58581344C5CC2445406AD209C1CD8345D000D77B0A95D51A38D0B905E06680DCB2CB74FFFAF6510FFB04C9A62D16F59D32B0E43B1E8168708870ADF47E82B83237C48C501E3EF2F0ECEC4C9E290CE97F3051507ACA48A83C95B69A89E90C81A23AA3A98C2A13A28C3D290D4E7B788E9C691341D37A60A44E2B6C921497932B4E84DEE510589209BD3276BD80879294A4E36EC81BEE9AA4E9FB1CF33A5FCF5D4D4C4F17DCDB458D822D158BA823CA219B7B726706D74282C7794AE440B4148BC81E0AD886AA11DA5E548F1D2BB85A8E245FAC03AD1A7ED0894C3BBB5B4EF67AD15AC537E765C1CE5674D93E222BDB31A2F167D95B4342A0F4BD7CEC4A9A46029DE4671D0BBB871ADBA252C7189EE6B982DC66A77435AA6D145CC0B95DEB2DDDFAC76F0DD38EF9B1D9A804FED73B02F5AAD35D57035A3F51027A933C9EEA1F592DD76B3A3F57AF5C60EC1C19FDB15B68EEB569C0865A48800F441F3114FC960A47D18ECF6857DBF52C9812A374A0E738C7141CB31827D8A50DBBB998340EDAD01E82B6104AAE5CAFE13037D531602EB09F4F1EB0ED62321C43202BC5061BB2CA3588FE408051B47A913BD28E22351E269D815A152CFD5240D060AF11992313722CE4F96464A1B7CF112941395DAE05BD84D469FA451CD5B4D5663C2E372A5541287E3D7432A6969304B79C911E288971402568E0E1DC9DD0A5B7C8340622955D6AEA48D6846CE5AB9070FA185F2B5145A4A2D1D8DDFC0B184971712C34B51A7124B6A3A1D218DF59D6B73A0A611A3FACE950E0CCC37CD1F3957366A5A422F0D480EA5C17A32C0EC46AD8CA401D47AD08D4EDE841BB977EFB99192676D92543B41BB51B799D0DCB8116AF79B583DBFEF442D85D6DEC437AB2BDD8949E222A877D03609113C502716DC3A41DB24471C0289FED83C8AB1498AE082B868549BBE97B583A08970D126BE555DE9E6521C041325610083D8236F2F6EF86883745C4777856869A4A840B1D0BE2C17935D61EFD4DB2EA9810B5FABC3755AC760BFED3E979BED5437F8AD75107B5927BDEFACA66F4FAFDBF436713CCC82FAEC3BC2A7C3FDE3725861191CE145EA3531FE46AF3954641C3E42E204E0AA3283A3EF39971A2CA5EA0C5C20E9B336DD85C68926480D4600DA102444C9A6B3ED2A46E6AFF5F1B9093ECD3709286DE09808DD4098D89108A4445B64F4FC1E7BF8FC0BA55ECCDFC4F70B6B7D9E0E55A45F68DD00F5C6B8A3AF929606A72A951C4BC5B430EBAD620B890C71EC1D2A696990212A3D2DED3A312A6DB45D10E2BD8448A9604F38AABBF7F6F23A5B48DB81E0A90E69B9719538E200999434C06ED92F7D9A643FFD92030C92678C9BD52ADD6A083A33CC80F6C19C1D72DF5E78589961C671C43CB0BD0D0FF234F38D8ED60FE7E0981B04458DA037B0DBEB53FBD182F1E666988411613DEDE06A80336287B6C18B46C88A90F6FDCE6E0288BD8C256994B1DB457C7A68952463E1A4B6B76A5D747BCB480A51263CAA90E42B7E3DC26AA412F0231432AD92DA32FA2CEEC20818108542F98BDF32925802D436BE4DDF68868490EF950092C6808AE7DBA7E1530872573CA4481A436AF21442C5AF2B62C8470FC48FC432B22635238AF275AC8BADC1F3BADBF947D218520E27311CF5340CA941D68C50494B2348EDE22165DE3BC55CE725E1A807BD44D20852A6BB343A4630F9561F32084B3D8872924658DAB98E77442585F2AD7B177712490FA09CC412A492857BC36A443582F9D6BF396C5F758194A1148CE7049246984A16EE082D4A27BDF716503D1A412D8D40952C5C031AA793EA0F04554084949A3BFCD4D92D49ED834ED10DC24EF33934F1B17BD04F24AD83A778DADC0D9F943E480824AD832707DC98D8ED74020A9EC09BED8E70A2B71BD8587B792167FBA7B7F71C3B3A14EA0D81DA56EF747A42753E7734311FDE16F73A5212C45990C46766578A471CE43D9205248DB83599D649916B5786D7886A6208547C0B48623919A65523724D163A432146D855C56D027CDD1D6E2B70648BCB8A9A9D062013B1C76DC586322E9BDCE9D7A4E8A300BDC985C4ED7AA541DDDFE5BA3137B7B906F561CF3DAC8E6C7381C4307874E31AB6B9C0DCEDD17A9B0B5DEED9E6B61606BF4AFCFBF972739FCBD23A398CDE101C3BC2862A5F9245E71984244C381FB48F9EFC1BB3F129C392399DD3F87D53B2D0946718CEBD6C0E6CF77D76BBCB65719C20E924F191D374AF2C798C187CDB695A32E0A53A8134BE0D4FBA2F6879A73D5876591C236DFA852FA63FD20A6286B136DA36F5D8CFCBE3537BBB64F77C2F49DCE1490CF991969A125609026221E63EDBBBF5C6BD5B94488F1EA4B455CDD1016014C867B99D3C4BEC3D49B96F25CDA0CB25E2F03D9B7A0F535ABB382EC638FD3425420BE1F108E7C8E08898D1D3148C6716EF52EF40CFD7DA187A8990F8EA690ADE159D27F4E01E4BA9A729B8D2F93DF1D83E49F4D9B8F1061E6660BACF20221E0D38D53AB208E37D12A13AA45101AEED7770C5925102EC1785FBFC6CBED9C02369F30145E2E4E01EDEE9C457184556377BF3E92A06B8EF2AEDA78B5800DF819E3C681CD90340D0DC7D7CEA7E9BB34FF7EB529ECE783DF4195F3C7EF9DA303A1CDAB7C3131E8FF7B38378EB562B5E8D4F53928F7FC278A8E6D551E393C4812D7C6665795CFB18183A9E947B7409584E0DD43B597A10D795A80726B112533DD07EACCC5174429B1251829FCD77338B799ACE1383787CDF7BF69FD3E053B4FF01A384EAF6');
INSERT INTO "replays" VALUES(11,X'7801A55BDB72A338107DDFCFE0D93505B6F125BF929A723136495C61200B78325BA9FCFB1E5D40A70161D97E33583ADDEAD33709F88AF23F79D9464FD16BF63B3F346D56B7F9295A4419EEC58BE8A3C8FECBEB267A5A2DA2BABA9427FC4C1651559CF2C68CA83EDA7355E2F657D45EEAF2F05B8D48E318935FCF2FADBEDEE9CBE658D579A36F6CF48DFAD2B4456E66E0CE222ACEE56B5E772316515B5587226BED103DA7BCFCFE85214D71FE3013F5DDECA894A0BBD06011FDAEDA37BAB752228E75F579A29B6A5CF309B94EEACBA56EDFAC1A899A931545F5999547A3076EBCE7B95968AAA71799D10502F0679DD9814B58C15E3645767C37FAAA19795617FFE94B33247F29F2BF8797A2AACCE2B5D497AC682C236E6891BD1E8E56DC5AC17FBC556D75783997E7E64D0F5B2999797D714CC010D9DF83BE076E9658EF470E8E9F921F18DAE645113DB5F525C7B44B9163C4F34F2CB92CC1F61174199270DB8C81A41338CCDAE35B772BFFDBD6D941191BA3D4EAF4B53283721CDC7829CEC7F7BCC6EF1FF1F7223AE5597168B40AE5A528BEFFF9EA9D50FDD53AEFD31EA71DEEF592D55019606F9976C2E7E767F8A1F186E8E7425E608DEE1F710137CEE0EE98805F6ECC5A19E57C828EF827559ED3FC7B39B755F413D7CF403856C7F7BACAB068DC1088E202386224AE8510CF052476FF28796261C077AAF9F1B4D2AD568FD0F4623A687DD161616108AF0FB0CD9851D362A1B829EE2A5B75F3068613AAFA748004E51D23AB0F4D373948AC4688C385E51202EC2FDC231447E3D841F83F28D2CD121284ECA1C338B3CECE21601629A0852170E15C547893D0400815FF08340CF350070D04BA98262E80DEAD4253D9C5867628A7AB300841FFE408D735E257FE9A952ECC9BDC561B84FF093520EF2BC829ABE18D3A133288AE4A5D955AAE37480B3DC651270AE5B246B3A87D43CA2F27504E75FE6995600C58CC62A85F14F748AB5953014923B33E1E2418D169D35BC70F33B2CD402D32CF562F3AC43C7B328F5B9A528D97E63592AE66C74BDF1318B8775401D841CF82094D97A01335E998EC15315DDD89D960B0E4D1F519AC22146BCFE844541BB14EC0229541CB616F558CED7D3B3A16558372A53C09E573B90A1307057B71CBFDF69A38472289DBEFE3AD90A61A00FD7FE7A293465372B1C8E72FE7BBD754F95E748303CCF48D0C7FCA8FA86AA67072A730110D22A6981198C87A31843A03741EA3DA025EFDC889190B0EE81C64B90E76E22499F4E26180763A8D12C6D08B2D5E901BAF42DD5828C9042DF79B59C7C2329C5DC9B192641F6FD8B6326C843CE1C8C9EE4E79BBE54EC81B79F2B4E1665D795A996957F658EA11571E5AC9E57667F3CE6FAEFAB20093CEBC097766AC1274998AA55CD854ACC9E81A79F228BC12460306C5D756CB092912C98AE20B2073460A5089D1B0525269176EA5018855095D0BB551FEE23E8A780367231EFBB10FAA5B42C7C4301950B712931A7A22297DCF06A0DAF5C0C654B094481178A23E0A3922B1283FF217C80039E300376B92761AC677800E2EBEE1E1D70C23E21BE3AF94AAD7F31FB561E72ED29AA8EFD07A1F51A7107FF44614DBB61825B1CE8FB9BAA3BB95127B556C4575D320FC54F52E4CC86BF627B7BD62B2A6F05596A834948BE2AE27F1CDDFD07CF027E7A3C19E9A3F0E7B4611996865FAAEA0B03719A237805D0374B8AF394C0C5E48595DC63A138444192BC99EB7DECC97552CC3A5788EB65DBA9565751C056A08CE79649B3B17061E655C1828A6BBC6D604E63870451C60A957E240B46C8951D97089B98E4B6784F03AC760223BAE56DA3241DEB5978E6E35E2BDAA3F7F8F1D9ED1A4C39B800C516919934A0019072D58F2ED1727D28EC5EBD38E0D5D4A3A8948398678CA3A208AAB23B4F3648DE5602FA8B20688712C07650D812264AFC277944390C7781568D2D56E50C90C35CE3F69961B79357833BCCA5232E2553A683A28EF544D969CDDA0B9AC0680E9A297FD62141C0245C85E9BF6D0131C2A239D0ED5A53B73B5A36D41609122D7C861BD17F299963F8C46CA0B34E194A9318E4779A912B78B57D2DFF50E76CD68C229D3D90E960E82D6DC1C3A97848DECB954EF5C25CE46553FF3726E9B886D3EB614630A9AD39D4E6C1E4BB15A66D33D51F2FB9649672C7BD275836E0C2C593427001EDD248B29E567C7228CD6A5B7DBE2786DF07A538FF3F3723E3F4BEE95F999208AE3356720682EF3334506CF1F13CC2842F6C6E47F8F1199603E6F717EE7CE70DDF9E30DE432A870BC4DF8214E3A5D7CE591B23F6F0C7774164EEE54B43799DEDED5D5D4844D40AF2954542C761DDB7A0F0AC70D5B97FA463B2D2D92A9860BD289A79003927A39AB74FFA09C512F3B692725D077F8E8D1C1B5B20186B9B1939D68ADACDA7DE8F6E9899AAB7821DB2B28E6EBAD74826442287653B363EA73A28A5D40D9BEC65383793EF7668A4D31BFCBF82C7C14F8294340B673DE8D49099EC017D9331DEC4CED023A05A098AFB5A5FC21405CFE50A6D58FDEF114CF651055CA785D3E1CD8D02A138633B60F2F0D5A917DCCBEC0631F568877CC6E61B08ED8ECF60E179E1D534616D9711BBE17DF0C52ACB597D8C47AF91BD94BA0097FDA8527EC0D6FB900E2FCC9B9C22D2A516D1714EE66377044E196CF3A1D85624779077F0256F0B70B6F40B7DCFF387FBF933F8126F99BEDA6D8581C328E3DA8E67AA97B8CC5B092C6D94814996A3B00B19E454D4AB85F092CC9DE0D0AF136CCB107B3DDE3EA5B4613ECED67B763D2469C103CFC79AD345150B706AFA7FCB15E78A7CA12A77EAA873BB5DFED1E7040F3FBF6B40245381A9EEF6A019E9C2FACB8E31D854B19C3ACEF35E4B0EBB4788393412D52BDE0C4956967B68AD36DE7A84DB3A307C0C33E4D59B3EB49BDA788FD536238F2F5D1A8E7FD63620379E5D871546CACEA7DFFE48A73129B8D740853FBE9ED01D6704F080A341182496C5CC2A31365D021C66C0B13DE2E0858E1315754138EBDE7A6D53936967A97B9184D24D12436DD4D80B9B8877539F4D1EABC67D80193B3BD3133C98D03302C93C2B7FAC47803930C3B6032BC73D80F0E9B5C31BC8B49461B30397B7625BD8BD3A6E3F25EEF6234496162A2DEE35D52A7E9765490E8CDE3A3A4B56734C99D7DC217A25312F39B290F87A18493ECD9E7D2615A0D0E0A1F732964716ADD07FCCD1E3C0AFE9298BB3E1785773A95841B3038DBF95162E832AEA95D8EBF479396C49544DA87461E228572DC47BA2884728F6E599398A125A5CBD91E55E867128A319E20F4FE33EE24665049EB32BC9B405EA126D4436C78B69070033EC377D449C28B738CDEB94B947092C5D5ACAD98C5842D255874F5E78EE288B7D72403D416AE6E31D900C6E63274F04E3D2F91FA0B82435EAA9720F1E445BD1C6AD5C23D3C74C14BAC45D6B4F8A6029F17E0E4557F47A13F5540EB8CEF3ECEF694D488329F33988F4DCC6FF55EB4F9F5519D4B3CBF79C2170E5F56B3C170D03D1E9E8AE118D2A3BBE1F8D5A1271B73B2DABF27BD1C3E5B0453A733AF9653376FD80603ED0B193611CE0E24C48407EA4F8884AD6DAA6B2BD812D6788E17E922D960C7812F6E4AF3564E8CD7C3FF07A43A5760');
CREATE TABLE results (
    id INTEGER PRIMARY KEY,
    code TEXT NOT NULL,
    finished_at INTEGER NOT NULL,
    result TEXT NOT NULL -- JSON, in which each name is player:ID, program:ID or name:NAME
);
INSERT INTO "results" VALUES(1,'lunch',1768435200,'{"code":"lunch","finished_at":1768435200,"standings":[{"place":1,"name":"name:Visitor","points":22,"played_by":"person","guest":true,"rounds":[20,2,0]},{"place":2,"name":"player:2","points":59,"played_by":"person","guest":false,"rounds":[41,0,18]},{"place":3,"name":"player:1","points":74,"played_by":"person","guest":false,"rounds":[0,32,42]}],"awards":[],"cheat":null,"party":false,"game_id":1,"one_round":false}');
INSERT INTO "results" VALUES(2,'lunch',1771113600,'{"code":"lunch","finished_at":1771113600,"standings":[{"place":1,"name":"name:p5","points":60,"played_by":"person","guest":true,"rounds":[]},{"place":2,"name":"player:6","points":42,"played_by":"person","guest":false,"rounds":[]},{"place":2,"name":"player:4","points":42,"played_by":"person","guest":false,"rounds":[]},{"place":4,"name":"player:8","points":24,"played_by":"person","guest":false,"rounds":[]},{"place":5,"name":"player:5","points":18,"played_by":"person","guest":false,"rounds":[]},{"place":6,"name":"player:7","points":12,"played_by":"person","guest":false,"rounds":[]}],"awards":[{"kind":"fastest_slap","holders":["player:7"],"amount":203}],"cheat":null,"party":true,"game_id":null,"one_round":false}');
CREATE TABLE rivals (
    member INTEGER NOT NULL REFERENCES members,
    rival INTEGER NOT NULL REFERENCES members,
    won INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    drawn INTEGER NOT NULL,
    PRIMARY KEY (member, rival)
) WITHOUT ROWID;
INSERT INTO "rivals" VALUES(1,3,1,0,0);
INSERT INTO "rivals" VALUES(1,4,1,0,0);
INSERT INTO "rivals" VALUES(3,1,0,1,0);
INSERT INTO "rivals" VALUES(3,4,0,1,0);
INSERT INTO "rivals" VALUES(4,1,0,1,0);
INSERT INTO "rivals" VALUES(4,3,1,0,0);
INSERT INTO "rivals" VALUES(5,6,1,0,0);
INSERT INTO "rivals" VALUES(5,7,1,0,0);
INSERT INTO "rivals" VALUES(5,8,1,0,0);
INSERT INTO "rivals" VALUES(5,9,1,0,0);
INSERT INTO "rivals" VALUES(5,10,1,0,0);
INSERT INTO "rivals" VALUES(6,5,0,1,0);
INSERT INTO "rivals" VALUES(6,7,0,0,1);
INSERT INTO "rivals" VALUES(6,8,1,0,0);
INSERT INTO "rivals" VALUES(6,9,1,0,0);
INSERT INTO "rivals" VALUES(6,10,1,0,0);
INSERT INTO "rivals" VALUES(7,5,0,1,0);
INSERT INTO "rivals" VALUES(7,6,0,0,1);
INSERT INTO "rivals" VALUES(7,8,1,0,0);
INSERT INTO "rivals" VALUES(7,9,1,0,0);
INSERT INTO "rivals" VALUES(7,10,1,0,0);
INSERT INTO "rivals" VALUES(8,5,0,1,0);
INSERT INTO "rivals" VALUES(8,6,0,1,0);
INSERT INTO "rivals" VALUES(8,7,0,1,0);
INSERT INTO "rivals" VALUES(8,9,1,0,0);
INSERT INTO "rivals" VALUES(8,10,1,0,0);
INSERT INTO "rivals" VALUES(9,5,0,1,0);
INSERT INTO "rivals" VALUES(9,6,0,1,0);
INSERT INTO "rivals" VALUES(9,7,0,1,0);
INSERT INTO "rivals" VALUES(9,8,0,1,0);
INSERT INTO "rivals" VALUES(9,10,1,0,0);
INSERT INTO "rivals" VALUES(10,5,0,1,0);
INSERT INTO "rivals" VALUES(10,6,0,1,0);
INSERT INTO "rivals" VALUES(10,7,0,1,0);
INSERT INTO "rivals" VALUES(10,8,0,1,0);
INSERT INTO "rivals" VALUES(10,9,0,1,0);
CREATE TABLE room_players (
    code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    player_id INTEGER NOT NULL, -- no foreign key: a room's write may wait while a player goes
    seen_at INTEGER NOT NULL,
    PRIMARY KEY (player_id, code)
) WITHOUT ROWID;
INSERT INTO "room_players" VALUES('lamp',1,1771113600);
INSERT INTO "room_players" VALUES('lunch',1,1768435200);
INSERT INTO "room_players" VALUES('lamp',3,1771113600);
INSERT INTO "room_players" VALUES('lunch',3,1768435200);
INSERT INTO "room_players" VALUES('lunch',4,1771113600);
INSERT INTO "room_players" VALUES('lunch',5,1771113600);
INSERT INTO "room_players" VALUES('lunch',6,1771113600);
INSERT INTO "room_players" VALUES('lunch',7,1771113600);
INSERT INTO "room_players" VALUES('lunch',8,1771113600);
INSERT INTO "room_players" VALUES('lamp',9,1771113600);
INSERT INTO "room_players" VALUES('lamp',10,1771113600);
INSERT INTO "room_players" VALUES('lunch',11,1771113600);
INSERT INTO "room_players" VALUES('tea',12,1771113600);
INSERT INTO "room_players" VALUES('tea',13,1771113600);
CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    used_at INTEGER NOT NULL,
    kept INTEGER NOT NULL,
    is_open INTEGER NOT NULL,
    state TEXT NOT NULL -- JSON
);
INSERT INTO "rooms" VALUES('lunch',1771113600,2,1,'{"code":"lunch","settings":{"public":true,"single_round":false,"relaxed":false,"bot_level":"easy","party_minutes":8,"programs":true,"rules":[],"mixed_rules":false},"is_chosen":true,"has_result":true,"organiser":{"player_id":1},"kept_out":[],"schedule":{"days":[0,2],"time":"12:30:00","zone":"Europe/Berlin"},"visit":{"members":[{"name":"","owner":{"player_id":4},"role":"player","look":{"face":"mouse","colour":"blue"},"needs_time":false,"is_reading":false,"lines_missed":0},{"name":"","owner":{"player_id":5},"role":"player","look":{"face":"ghost","colour":"violet"},"needs_time":false,"is_reading":false,"lines_missed":0},{"name":"","owner":{"player_id":6},"role":"player","look":{"face":"owl","colour":"orange"},"needs_time":false,"is_reading":false,"lines_missed":0},{"name":"","owner":{"player_id":7},"role":"player","look":{"face":"chick","colour":"pink"},"needs_time":false,"is_reading":false,"lines_missed":0},{"name":"","owner":{"player_id":8},"role":"player","look":{"face":"cat","colour":"green"},"needs_time":false,"is_reading":false,"lines_missed":0},{"name":"p5","owner":{"guest":"c7bbdc2849de18fad08dcff9aef5167ccab6e5d35c8d5b628fdd42ba670a81f7"},"role":"player","look":{"face":"fox","colour":"orange"},"needs_time":false,"is_reading":false,"lines_missed":0},{"name":"","owner":{"player_id":11},"role":"player","look":{"face":"bat","colour":"violet"},"needs_time":false,"is_reading":false,"lines_missed":0}],"host":{"player_id":4},"bots":[],"oldest":null,"chat":[],"lines_said":0,"lesson":null}}');
INSERT INTO "rooms" VALUES('lamp',1771113600,0,1,'{"code":"lamp","settings":{"public":false,"single_round":false,"relaxed":false,"bot_level":"normal","party_minutes":20,"programs":true,"rules":[],"mixed_rules":false},"is_chosen":true,"has_result":false,"organiser":{"player_id":1},"kept_out":[],"schedule":null,"visit":{"members":[{"name":"","owner":{"player_id":1},"role":"player","look":{"face":"pig","colour":"pink"},"needs_time":false,"is_reading":false,"lines_missed":0},{"name":"","owner":{"player_id":3},"role":"player","look":{"face":"frog","colour":"orange"},"needs_time":false,"is_reading":false,"lines_missed":0},{"name":"","owner":{"player_id":10},"role":"player","look":{"face":"bear","colour":"green"},"needs_time":false,"is_reading":false,"lines_missed":0}],"host":{"player_id":1},"bots":[],"oldest":null,"chat":[],"lines_said":0,"lesson":null}}');
INSERT INTO "rooms" VALUES('tea',1771113600,0,1,'{"code":"tea","settings":{"public":false,"single_round":false,"relaxed":false,"bot_level":"easy","party_minutes":20,"programs":true,"rules":[],"mixed_rules":false},"is_chosen":true,"has_result":false,"organiser":{"player_id":12},"kept_out":[],"schedule":null,"visit":{"members":[{"name":"","owner":{"player_id":12},"role":"player","look":{"face":"crab","colour":"pink"},"needs_time":false,"is_reading":false,"lines_missed":0},{"name":"","owner":{"player_id":13},"role":"player","look":{"face":"frog","colour":"green"},"needs_time":false,"is_reading":false,"lines_missed":0}],"host":{"player_id":12},"bots":[],"oldest":null,"chat":[{"name":"","owner":{"player_id":12},"text":"Back in a minute"}],"lines_said":1,"lesson":null}}');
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
INSERT INTO "standings" VALUES(1,0,945,1,0,0,0,0,NULL,NULL,'{}','profile');
INSERT INTO "standings" VALUES(1,739628,945,1,0,0,0,0,NULL,NULL,'{}','profile');
INSERT INTO "standings" VALUES(1,0,945,1,0,0,0,0,NULL,NULL,'{}','people');
INSERT INTO "standings" VALUES(1,739628,945,1,0,0,0,0,NULL,NULL,'{}','people');
INSERT INTO "standings" VALUES(3,0,1031,1,0,0,0,0,NULL,NULL,'{}','people');
INSERT INTO "standings" VALUES(3,739628,1031,1,0,0,0,0,NULL,NULL,'{}','people');
INSERT INTO "standings" VALUES(3,0,1031,1,0,0,0,0,NULL,NULL,'{}','profile');
INSERT INTO "standings" VALUES(3,739628,1031,1,0,0,0,0,NULL,NULL,'{}','profile');
INSERT INTO "standings" VALUES(6,0,1117,5,2,0,0,0,204,390,'{"416":1,"368":2,"457":1,"420":1,"413":1,"204":1,"331":1}','profile');
INSERT INTO "standings" VALUES(6,739656,1117,5,2,0,0,0,204,390,'{"416":1,"368":2,"457":1,"420":1,"413":1,"204":1,"331":1}','profile');
INSERT INTO "standings" VALUES(6,0,1117,5,2,0,0,0,204,390,'{"416":1,"368":2,"457":1,"420":1,"413":1,"204":1,"331":1}','people');
INSERT INTO "standings" VALUES(6,739656,1117,5,2,0,0,0,204,390,'{"416":1,"368":2,"457":1,"420":1,"413":1,"204":1,"331":1}','people');
INSERT INTO "standings" VALUES(11,0,925,1,0,0,0,0,221,410,'{"416":1,"221":1,"410":1}','profile');
INSERT INTO "standings" VALUES(11,739656,925,1,0,0,0,0,221,410,'{"416":1,"221":1,"410":1}','profile');
INSERT INTO "standings" VALUES(11,0,925,1,0,0,0,0,221,410,'{"416":1,"221":1,"410":1}','people');
INSERT INTO "standings" VALUES(11,739656,925,1,0,0,0,0,221,410,'{"416":1,"221":1,"410":1}','people');
INSERT INTO "standings" VALUES(5,0,977,5,1,0,0,0,215,348,'{"443":1,"224":1,"332":1,"361":1,"336":1,"215":1,"404":1,"470":1,"305":1,"388":1}','profile');
INSERT INTO "standings" VALUES(5,739656,977,5,1,0,0,0,215,348,'{"443":1,"224":1,"332":1,"361":1,"336":1,"215":1,"404":1,"470":1,"305":1,"388":1}','profile');
INSERT INTO "standings" VALUES(5,0,977,5,1,0,0,0,215,348,'{"443":1,"224":1,"332":1,"361":1,"336":1,"215":1,"404":1,"470":1,"305":1,"388":1}','people');
INSERT INTO "standings" VALUES(5,739656,977,5,1,0,0,0,215,348,'{"443":1,"224":1,"332":1,"361":1,"336":1,"215":1,"404":1,"470":1,"305":1,"388":1}','people');
INSERT INTO "standings" VALUES(8,0,1077,5,3,0,0,0,243,353,'{"266":1,"315":1,"433":1,"243":1,"365":1,"353":1,"359":1}','profile');
INSERT INTO "standings" VALUES(8,739656,1077,5,3,0,0,0,243,353,'{"266":1,"315":1,"433":1,"243":1,"365":1,"353":1,"359":1}','profile');
INSERT INTO "standings" VALUES(8,0,1077,5,3,0,0,0,243,353,'{"266":1,"315":1,"433":1,"243":1,"365":1,"353":1,"359":1}','people');
INSERT INTO "standings" VALUES(8,739656,1077,5,3,0,0,0,243,353,'{"266":1,"315":1,"433":1,"243":1,"365":1,"353":1,"359":1}','people');
INSERT INTO "standings" VALUES(4,0,1090,5,2,0,0,0,298,332,'{"331":1,"416":1,"496":1,"332":1,"298":1}','profile');
INSERT INTO "standings" VALUES(4,739656,1090,5,2,0,0,0,298,332,'{"331":1,"416":1,"496":1,"332":1,"298":1}','profile');
INSERT INTO "standings" VALUES(4,0,1090,5,2,0,0,0,298,332,'{"331":1,"416":1,"496":1,"332":1,"298":1}','people');
INSERT INTO "standings" VALUES(4,739656,1090,5,2,0,0,0,298,332,'{"331":1,"416":1,"496":1,"332":1,"298":1}','people');
INSERT INTO "standings" VALUES(7,0,945,5,0,0,0,0,203,404,'{"484":1,"460":1,"203":1,"385":1,"392":1,"417":1,"260":1,"495":1}','profile');
INSERT INTO "standings" VALUES(7,739656,945,5,0,0,0,0,203,404,'{"484":1,"460":1,"203":1,"385":1,"392":1,"417":1,"260":1,"495":1}','profile');
INSERT INTO "standings" VALUES(7,0,945,5,0,0,0,0,203,404,'{"484":1,"460":1,"203":1,"385":1,"392":1,"417":1,"260":1,"495":1}','people');
INSERT INTO "standings" VALUES(7,739656,945,5,0,0,0,0,203,404,'{"484":1,"460":1,"203":1,"385":1,"392":1,"417":1,"260":1,"495":1}','people');
CREATE INDEX newcomers ON players (seen_at) WHERE career IS NULL;
CREATE INDEX keys_of_player ON keys (player_id);
CREATE INDEX public_games ON games (finish) WHERE public;
CREATE INDEX standings_by_rating ON standings (board, period, rating DESC, wins DESC, player_id);
CREATE INDEX standings_by_wins ON standings (board, period, wins DESC, rating DESC, player_id);
CREATE INDEX league_by_points ON league (code, season, points DESC, played DESC, member);
CREATE INDEX players_of_room ON room_players (code);
CREATE INDEX merges_by_kept ON merges (kept_id);
CREATE INDEX results_by_code ON results (code, id);
CREATE INDEX league_by_member ON league (member);
CREATE INDEX members_by_player ON members (player_id);
CREATE INDEX rivals_by_rival ON rivals (rival);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',13);
INSERT INTO "sqlite_sequence" VALUES('parties',2);
INSERT INTO "sqlite_sequence" VALUES('games',14);
COMMIT;
