BEGIN TRANSACTION;
CREATE TABLE deals (id INTEGER PRIMARY KEY, match TEXT, number INTEGER,
    attempt INTEGER, leader INTEGER, turns TEXT, UNIQUE (match, number, attempt));
INSERT INTO "deals" VALUES(1,'5f1c9a0e7b3d2c48',42,1,NULL,'3d 3h, 8c 8h, pass, pass, pass, 4d, 5c, 5h, 5s, pass, Th, Ts, Qc, pass, Ah, pass, 2d, pass, 2c, pass, 2s, pass, pass, pass, 6h, pass, Jh, Js, pass, pass, Qd, pass, pass, pass, 6d 6c, pass, pass, pass, 4s 6s 9s Qs As');
INSERT INTO "deals" VALUES(2,'5f1c9a0e7b3d2c48',43,2,1,'5c 5h 5s 2c 2s, pass, pass, pass, 4d, 4c, 4h');
CREATE TABLE matches (key TEXT PRIMARY KEY, setup TEXT);
INSERT INTO "matches" VALUES('5f1c9a0e7b3d2c48','{"rules_name": "House", "rules": {"preset": "hong-kong", "suits": "dchs", "straights": ["34567", "45678", "56789", "6789T", "789TJ", "89TJQ", "9TJQK", "TJQKA", "34562", "345A2"], "flushes": true, "flush_order": "high-card", "triples": true, "quads_with_kicker": true, "four_card_plays": false, "match_type": false, "bombs": true, "pass_locks": false, "must_block": false, "winner_leads": true, "multipliers": [[10, 2], [13, 3]], "twos_double": false}, "players": [{"name": "Jos\u00e9", "level": null}, {"name": "Bo", "level": "casual"}, {"name": "Cy", "level": "strong"}, {"name": "Di", "level": "expert"}], "deals": 10, "target": null, "first_deal": 42}');
CREATE TABLE results (deal INTEGER, seat INTEGER, name TEXT, rule_set INTEGER,
    opponents TEXT, status TEXT, points INTEGER, lost REAL, ended REAL, PRIMARY KEY (deal, seat))
    WITHOUT ROWID;
INSERT INTO "results" VALUES(1,0,'José',1,'mixed','played',-20,1.5,1.79819430849877548222e+09);
INSERT INTO "results" VALUES(2,0,'José',1,'mixed','abandoned',0,NULL,1.79819430853913950923e+09);
CREATE TABLE rule_sets (id INTEGER PRIMARY KEY, name TEXT, rules TEXT,
    UNIQUE (name, rules));
INSERT INTO "rule_sets" VALUES(1,'House','{"preset": "hong-kong", "suits": "dchs", "straights": ["34567", "45678", "56789", "6789T", "789TJ", "89TJQ", "9TJQK", "TJQKA", "34562", "345A2"], "flushes": true, "flush_order": "high-card", "triples": true, "quads_with_kicker": true, "four_card_plays": false, "match_type": false, "bombs": true, "pass_locks": false, "must_block": false, "winner_leads": true, "multipliers": [[10, 2], [13, 3]], "twos_double": false}');
COMMIT;
PRAGMA user_version = 1;
