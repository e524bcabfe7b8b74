BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE departures (
	guild_id BIGINT NOT NULL, 
	departed_at BIGINT NOT NULL, 
	CONSTRAINT pk_departures PRIMARY KEY (guild_id)
);
CREATE TABLE house_rules (
	guild_id BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	options TEXT NOT NULL, 
	CONSTRAINT pk_house_rules PRIMARY KEY (guild_id, game)
);
INSERT INTO "house_rules" VALUES(1456074443980800035,'pokerdice','{"mode": "points", "rounds": 4, "points": [9, 8, 7, 6, 5, 4, 3, 2], "clock": 45}');
CREATE TABLE log (
	match_id BIGINT NOT NULL, 
	version INTEGER NOT NULL, 
	entries TEXT NOT NULL, 
	CONSTRAINT pk_log PRIMARY KEY (match_id, version), 
	CONSTRAINT fk_log_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "log" VALUES(1456074446497382406,5,'[{"type":"thrown","throws":[{"round":1,"seat":0,"why":"starter","dice":[4]},{"round":1,"seat":1,"why":"starter","dice":[1]},{"round":1,"seat":2,"why":"starter","dice":[5]}]}]');
INSERT INTO "log" VALUES(1456074446497382406,8,'[{"type":"thrown","throws":[{"round":1,"seat":2,"why":"turn","dice":[3,5]},{"round":1,"seat":2,"why":"turn","dice":[4]}]}]');
INSERT INTO "log" VALUES(1456074446497382406,9,'[{"type":"thrown","throws":[{"round":1,"seat":0,"why":"turn","dice":[3,1]},{"round":1,"seat":0,"why":"turn","dice":[5]}]}]');
INSERT INTO "log" VALUES(1456074446497382406,10,'[{"type":"thrown","throws":[{"round":1,"seat":1,"why":"turn","dice":[3,3,2]},{"round":1,"seat":1,"why":"turn","dice":[4,1]},{"round":1,"seat":1,"why":"turn","dice":[6]}]}]');
INSERT INTO "log" VALUES(1456074446497382406,11,'[{"type":"thrown","throws":[{"round":1,"seat":2,"why":"turn","dice":[5,5,2]}]}]');
INSERT INTO "log" VALUES(1456074446497382406,12,'[{"type":"thrown","throws":[{"round":1,"seat":0,"why":"turn","dice":[5]}]}]');
INSERT INTO "log" VALUES(1456074446497382406,13,'[{"type":"thrown","throws":[{"round":1,"seat":1,"why":"turn","dice":[1,2,2]}]}]');
INSERT INTO "log" VALUES(1456074446497382406,14,'[{"type":"thrown","throws":[{"round":1,"seat":2,"why":"turn","dice":[3,3,4]}]}]');
INSERT INTO "log" VALUES(1456074446497382406,15,'[{"type":"thrown","throws":[{"round":1,"seat":2,"why":"turn","dice":[5,4,5]},{"round":1,"seat":2,"why":"turn","dice":[3]}]}]');
INSERT INTO "log" VALUES(1456074446497382406,16,'[{"type":"thrown","throws":[{"round":1,"seat":1,"why":"turn","dice":[3,3]}]}]');
INSERT INTO "log" VALUES(1456074446497382406,17,'[{"type":"thrown","throws":[{"round":1,"seat":2,"why":"turn","dice":[1]}]}]');
INSERT INTO "log" VALUES(1456074446497382406,18,'[{"type":"thrown","throws":[{"round":1,"seat":1,"why":"turn","dice":[2,6]},{"round":1,"seat":1,"why":"turn","dice":[1]}]}]');
INSERT INTO "log" VALUES(1456074446497382406,19,'[{"type":"thrown","throws":[{"round":1,"seat":2,"why":"turn","dice":[2]}]}]');
INSERT INTO "log" VALUES(1456074446497382406,20,'[{"type":"thrown","throws":[{"round":1,"seat":0,"why":"turn","dice":[2]}]}]');
INSERT INTO "log" VALUES(1456074446497382406,21,'[{"type":"thrown","throws":[{"round":1,"seat":1,"why":"turn","dice":[6]}]}]');
INSERT INTO "log" VALUES(1456074446497382406,22,'[{"type":"thrown","throws":[{"round":1,"seat":1,"why":"turn","dice":[6]}]}]');
INSERT INTO "log" VALUES(1456074446497382406,23,'[{"type":"thrown","throws":[{"round":1,"seat":1,"why":"turn","dice":[3]}]}]');
INSERT INTO "log" VALUES(1456074446497382406,24,'[{"type":"thrown","throws":[{"round":1,"seat":1,"why":"turn","dice":[6]}]}]');
INSERT INTO "log" VALUES(1456074446497382406,25,'[{"type":"thrown","throws":[{"round":1,"seat":1,"why":"turn","dice":[4]}]}]');
INSERT INTO "log" VALUES(1456074446497382406,26,'[{"type":"thrown","throws":[{"round":1,"seat":1,"why":"turn","dice":[1]}]},{"type":"round","verdict":{"winners":[],"losers":[1]},"seats":[0,1,2],"scores":[{"lives":1},{"lives_lost":1,"out_after":1},{"lives":1}]}]');
INSERT INTO "log" VALUES(1456074446497382406,29,'[{"type":"thrown","throws":[{"round":2,"seat":2,"why":"turn","dice":[6,3]}]}]');
INSERT INTO "log" VALUES(1456074446497382406,30,'[{"type":"thrown","throws":[{"round":2,"seat":0,"why":"turn","dice":[3,1]},{"round":2,"seat":0,"why":"turn","dice":[4]}]}]');
INSERT INTO "log" VALUES(1456074446497382406,31,'[{"type":"thrown","throws":[{"round":2,"seat":2,"why":"turn","dice":[4,1]},{"round":2,"seat":2,"why":"turn","dice":[1]}]}]');
INSERT INTO "log" VALUES(1456074446497382406,32,'[{"type":"thrown","throws":[{"round":2,"seat":0,"why":"turn","dice":[3]}]}]');
INSERT INTO "log" VALUES(1456074446497382406,33,'[{"type":"thrown","throws":[{"round":2,"seat":0,"why":"turn","dice":[2]}]}]');
INSERT INTO "log" VALUES(1456074446497382406,34,'[{"type":"thrown","throws":[{"round":2,"seat":2,"why":"turn","dice":[4]}]}]');
INSERT INTO "log" VALUES(1456074446497382406,35,'[{"type":"thrown","throws":[{"round":2,"seat":2,"why":"turn","dice":[5]}]}]');
INSERT INTO "log" VALUES(1456074446497382406,36,'[{"type":"thrown","throws":[{"round":2,"seat":0,"why":"turn","dice":[6]}]}]');
INSERT INTO "log" VALUES(1456074446497382406,37,'[{"type":"thrown","throws":[{"round":2,"seat":0,"why":"turn","dice":[5]}]}]');
INSERT INTO "log" VALUES(1456074446497382406,38,'[{"type":"thrown","throws":[{"round":2,"seat":2,"why":"turn","dice":[5]}]}]');
INSERT INTO "log" VALUES(1456074446497382406,39,'[{"type":"thrown","throws":[{"round":2,"seat":0,"why":"turn","dice":[5]}]}]');
INSERT INTO "log" VALUES(1456074446497382406,40,'[{"type":"thrown","throws":[{"round":2,"seat":2,"why":"turn","dice":[4]}]}]');
INSERT INTO "log" VALUES(1456074446497382406,41,'[{"type":"thrown","throws":[{"round":2,"seat":2,"why":"turn","dice":[1]}]},{"type":"round","verdict":{"winners":[],"losers":[2]},"seats":[0,2],"scores":[{"lives":1},{"lives_lost":1,"out_after":1},{"lives_lost":1,"out_after":2}]}]');
INSERT INTO "log" VALUES(1456074537094348800,9,'[{"type":"seat","seat":3,"what":"joined"}]');
INSERT INTO "log" VALUES(1456074537094348800,10,'[{"type":"thrown","throws":[{"round":1,"seat":0,"why":"turn","dice":[1,2,1,4,2]}]}]');
INSERT INTO "log" VALUES(1456074537094348800,12,'[{"type":"thrown","throws":[{"round":1,"seat":1,"why":"turn","dice":[3,2,3,4,2]}]}]');
INSERT INTO "log" VALUES(1456074537094348800,14,'[{"type":"thrown","throws":[{"round":1,"seat":2,"why":"turn","dice":[2,6,3,1,3]}]},{"type":"round","verdict":{"winners":[2],"losers":[]},"seats":[0,1,2],"scores":[{"best_hand":65},{"best_hand":73},{"points":5,"round_wins":1,"best_hand":28}]}]');
INSERT INTO "log" VALUES(1456074537094348800,19,'[{"type":"seat","seat":1,"what":"left"}]');
INSERT INTO "log" VALUES(1456074537094348800,20,'[{"type":"thrown","throws":[{"round":2,"seat":2,"why":"turn","dice":[6,4,3,3,6]}]}]');
INSERT INTO "log" VALUES(1456074537094348800,21,'[{"type":"thrown","throws":[{"round":2,"seat":3,"why":"turn","dice":[1,2,4,1,4]}]}]');
INSERT INTO "log" VALUES(1456074537094348800,23,'[{"type":"thrown","throws":[{"round":2,"seat":0,"why":"turn","dice":[1,4,6,2,6]}]}]');
INSERT INTO "log" VALUES(1456074537094348800,24,'[{"type":"round","verdict":{"winners":[2],"losers":[]},"seats":[0,2,3],"scores":[{"best_hand":65},{"best_hand":73},{"points":15,"round_wins":2,"best_hand":114},{"points":10,"best_hand":76}]}]');
INSERT INTO "log" VALUES(1456074594136883200,8,'[{"type":"thrown","throws":[{"round":1,"seat":0,"why":"turn","dice":[1,3,6,6,5]}]}]');
INSERT INTO "log" VALUES(1456074594136883200,10,'[{"type":"thrown","throws":[{"round":1,"seat":1,"why":"turn","dice":[3,2,4,5,3]}]}]');
INSERT INTO "log" VALUES(1456074594136883200,11,'[{"type":"round","verdict":{"winners":[0],"losers":[]},"seats":[0,1],"scores":[{"points":3,"round_wins":1,"best_hand":59},{"points":3,"best_hand":27}]}]');
INSERT INTO "log" VALUES(1456074629369036801,5,'[{"type":"thrown","throws":[{"round":1,"seat":0,"why":"starter","dice":[4]},{"round":1,"seat":1,"why":"starter","dice":[6]},{"round":1,"seat":2,"why":"starter","dice":[2]}]}]');
INSERT INTO "log" VALUES(1456074629369036801,8,'[{"type":"thrown","throws":[{"round":1,"seat":1,"why":"turn","dice":[6,6,1,4,1]},{"round":1,"seat":1,"why":"turn","dice":[1,4,3]},{"round":1,"seat":1,"why":"turn","dice":[1,1]}]}]');
INSERT INTO "log" VALUES(1456074629369036801,9,'[{"type":"thrown","throws":[{"round":1,"seat":2,"why":"turn","dice":[6,2,2,6,2]},{"round":1,"seat":2,"why":"turn","dice":[6,5]},{"round":1,"seat":2,"why":"turn","dice":[3]}]}]');
INSERT INTO "log" VALUES(1456074629369036801,10,'[{"type":"thrown","throws":[{"round":1,"seat":0,"why":"turn","dice":[5,6,3,6,5,1,2,2]},{"round":1,"seat":0,"why":"turn","dice":[1,5,2]}]}]');
INSERT INTO "log" VALUES(1456074629369036801,11,'[{"type":"thrown","throws":[{"round":1,"seat":1,"why":"turn","dice":[5,6,6,5]},{"round":1,"seat":1,"why":"turn","dice":[4,3]}]}]');
INSERT INTO "log" VALUES(1456074629369036801,12,'[{"type":"thrown","throws":[{"round":1,"seat":2,"why":"turn","dice":[6,3,6,3]}]}]');
INSERT INTO "log" VALUES(1456074629369036801,13,'[{"type":"thrown","throws":[{"round":1,"seat":0,"why":"turn","dice":[3,4]}]}]');
INSERT INTO "log" VALUES(1456074629369036801,14,'[{"type":"thrown","throws":[{"round":1,"seat":1,"why":"turn","dice":[3,3]}]}]');
INSERT INTO "log" VALUES(1456074629369036801,15,'[{"type":"thrown","throws":[{"round":1,"seat":2,"why":"turn","dice":[3,4,4,3]}]}]');
INSERT INTO "log" VALUES(1456074629369036801,16,'[{"type":"thrown","throws":[{"round":1,"seat":0,"why":"turn","dice":[3,3]}]}]');
INSERT INTO "log" VALUES(1456074629369036801,17,'[{"type":"thrown","throws":[{"round":1,"seat":1,"why":"turn","dice":[6,2]},{"round":1,"seat":1,"why":"turn","dice":[1]}]}]');
INSERT INTO "log" VALUES(1456074629369036801,18,'[{"type":"thrown","throws":[{"round":1,"seat":2,"why":"turn","dice":[2,3,1,5,3]},{"round":1,"seat":2,"why":"turn","dice":[5,6]},{"round":1,"seat":2,"why":"turn","dice":[1]}]}]');
INSERT INTO "log" VALUES(1456074629369036801,19,'[{"type":"thrown","throws":[{"round":1,"seat":0,"why":"turn","dice":[5,1,5]}]}]');
INSERT INTO "log" VALUES(1456074629369036801,20,'[{"type":"thrown","throws":[{"round":1,"seat":1,"why":"turn","dice":[1,4]},{"round":1,"seat":1,"why":"turn","dice":[1]}]}]');
INSERT INTO "log" VALUES(1456074629369036801,21,'[{"type":"thrown","throws":[{"round":1,"seat":2,"why":"turn","dice":[4,2]},{"round":1,"seat":2,"why":"turn","dice":[6]}]}]');
INSERT INTO "log" VALUES(1456074629369036801,22,'[{"type":"thrown","throws":[{"round":1,"seat":0,"why":"turn","dice":[5]}]}]');
INSERT INTO "log" VALUES(1456074629369036801,23,'[{"type":"thrown","throws":[{"round":1,"seat":2,"why":"turn","dice":[3,5]},{"round":1,"seat":2,"why":"turn","dice":[4]}]}]');
INSERT INTO "log" VALUES(1456074629369036801,24,'[{"type":"thrown","throws":[{"round":1,"seat":1,"why":"turn","dice":[3]}]}]');
INSERT INTO "log" VALUES(1456074629369036801,25,'[{"type":"thrown","throws":[{"round":1,"seat":2,"why":"turn","dice":[2]}]}]');
INSERT INTO "log" VALUES(1456074629369036801,26,'[{"type":"thrown","throws":[{"round":1,"seat":0,"why":"turn","dice":[2]}]}]');
INSERT INTO "log" VALUES(1456074629369036801,27,'[{"type":"thrown","throws":[{"round":1,"seat":1,"why":"turn","dice":[1,4]},{"round":1,"seat":1,"why":"turn","dice":[1]}]},{"type":"round","verdict":{"winners":[],"losers":[1]},"seats":[0,1,2],"scores":[{"lives":2},{"lives":1,"lives_lost":1},{"lives":2}]}]');
INSERT INTO "log" VALUES(1456074629369036801,30,'[{"type":"thrown","throws":[{"round":2,"seat":1,"why":"turn","dice":[2,4,5,1,2]},{"round":2,"seat":1,"why":"turn","dice":[1]}]}]');
INSERT INTO "log" VALUES(1456074629369036801,31,'[{"type":"seat","seat":3,"what":"joined"}]');
INSERT INTO "log" VALUES(1456074694800179201,8,'[{"type":"thrown","throws":[{"round":1,"seat":0,"why":"turn","dice":[2,6,2,1,6]}]}]');
INSERT INTO "log" VALUES(1456074694800179201,10,'[{"type":"thrown","throws":[{"round":1,"seat":1,"why":"turn","dice":[2,3,5,3,2]}]}]');
INSERT INTO "log" VALUES(1456074694800179201,13,'[{"type":"thrown","throws":[{"round":1,"seat":1,"why":"turn","dice":[4,2,6],"kept":[2,3]}]}]');
INSERT INTO "log" VALUES(1456074717449420801,8,'[{"type":"thrown","throws":[{"round":1,"seat":0,"why":"turn","dice":[3,4,1,4,2]}]}]');
INSERT INTO "log" VALUES(1456074732548915201,4,'[{"type":"thrown","throws":[{"round":1,"seat":0,"why":"starter","dice":[5]},{"round":1,"seat":1,"why":"starter","dice":[4]}]}]');
INSERT INTO "log" VALUES(1456074732548915201,7,'[{"type":"thrown","throws":[{"round":1,"seat":0,"why":"turn","dice":[2]}]}]');
INSERT INTO "log" VALUES(1456074732548915201,8,'[{"type":"thrown","throws":[{"round":1,"seat":1,"why":"turn","dice":[5,6]},{"round":1,"seat":1,"why":"turn","dice":[5]}]}]');
INSERT INTO "log" VALUES(1456074732548915201,9,'[{"type":"thrown","throws":[{"round":1,"seat":0,"why":"turn","dice":[4,4]}]}]');
INSERT INTO "log" VALUES(1456074732548915201,10,'[{"type":"thrown","throws":[{"round":1,"seat":0,"why":"turn","dice":[5,1]}]}]');
INSERT INTO "log" VALUES(1456074732548915201,11,'[{"type":"thrown","throws":[{"round":1,"seat":1,"why":"turn","dice":[3]}]}]');
INSERT INTO "log" VALUES(1456074732548915201,12,'[{"type":"thrown","throws":[{"round":1,"seat":1,"why":"turn","dice":[3]}]}]');
INSERT INTO "log" VALUES(1456074732548915201,13,'[{"type":"thrown","throws":[{"round":1,"seat":1,"why":"turn","dice":[3]}]}]');
INSERT INTO "log" VALUES(1456074732548915201,14,'[{"type":"thrown","throws":[{"round":1,"seat":1,"why":"turn","dice":[1]}]},{"type":"round","verdict":{"winners":[1],"losers":[]},"seats":[0,1],"scores":[{},{"round_wins":1}]}]');
CREATE TABLE matches (
	id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	started_at BIGINT NOT NULL, 
	evening_began_at BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	options TEXT NOT NULL, 
	manners TEXT NOT NULL, 
	salt TEXT NOT NULL, 
	ended_at BIGINT, 
	finished BOOLEAN, 
	number INTEGER, 
	secret TEXT, 
	CONSTRAINT pk_matches PRIMARY KEY (id)
);
INSERT INTO "matches" VALUES(1456074446497382406,1456074443980800035,1456074443980800038,1767225602400,1767225602400,'aces','{"mode":"evening","lives":1,"dice":2,"starter":"die"}','{"clock":30,"pace":"press"}','1456074446497382407',1767225621600,1,1,'f5b165224a58b791df6af1d8303e61cdc4bb86c3d1c427103c344c4189eb2f1e');
INSERT INTO "matches" VALUES(1456074537094348800,1456074443980800035,1456074443980800038,1767225624000,1767225602400,'pokerdice','{"mode":"chicago","rounds":2,"ranking":"standard","ties":"rolloff","faces":"cards","points":[50,40,30,25,20,10,5,0],"hints":true}','{"clock":60,"pace":"press"}','1456074537094348801',1767225634600,1,2,'7bd5d47e446fcec2a3d811736110e5781bcccea696762e6116c6e9c92d99bf35');
INSERT INTO "matches" VALUES(1456074594136883200,1456074443980800035,1456074443980800038,1767225637000,1767225602400,'pokerdice','{"mode":"points","rounds":4,"ranking":"standard","ties":"share","faces":"pips","points":[9,8,7,6,5,4,3,2],"hints":true}','{"clock":45,"pace":"press"}','1456074594136883201',1767225641200,0,3,'8c2e0718822ce47ca8c74107e66cb0e4b2b3f4d58d82ca6386d2c96e760e819b');
INSERT INTO "matches" VALUES(1456074629369036801,1456074443980800035,1456074629369036800,1767225646000,1767225646000,'aces','{"mode":"evening","lives":2,"dice":5,"starter":"die"}','{"clock":0,"pace":"press"}','1456074629369036802',NULL,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(1456074694800179201,1456074443980800035,1456074694800179200,1767225661000,1767225661000,'pokerdice','{"mode":"wins","rounds":2,"ranking":"standard","ties":"share","faces":"pips","points":[50,40,30,25,20,10,5,0],"hints":true}','{"clock":0,"pace":"press"}','1456074694800179202',NULL,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(1456074717449420801,1456074443980800035,1456074717449420800,1767225666400,1767225666400,'pokerdice','{"mode":"points","rounds":1,"ranking":"standard","ties":"share","faces":"pips","points":[9,8,7,6,5,4,3,2],"hints":true}','{"clock":0,"pace":"press"}','1456074717449420802',NULL,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(1456074732548915201,1456074443980800035,1456074732548915200,1767225670000,1767225670000,'aces','{"mode":"wins","lives":3,"dice":1,"starter":"die"}','{"clock":30,"pace":"auto"}','1456074732548915202',1767225686000,1,4,'a0661970ef3f6df0148ded7e8a34888d396cab3b80d27f58df111a3b3df245ad');
CREATE TABLE players (
	guild_id BIGINT NOT NULL, 
	player_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	pings TEXT, 
	matches INTEGER DEFAULT '0' NOT NULL, 
	wins INTEGER DEFAULT '0' NOT NULL, 
	round_wins INTEGER DEFAULT '0' NOT NULL, 
	lives_lost INTEGER DEFAULT '0' NOT NULL, 
	ones INTEGER DEFAULT '0' NOT NULL, 
	twos INTEGER DEFAULT '0' NOT NULL, 
	threes INTEGER DEFAULT '0' NOT NULL, 
	fours INTEGER DEFAULT '0' NOT NULL, 
	fives INTEGER DEFAULT '0' NOT NULL, 
	sixes INTEGER DEFAULT '0' NOT NULL, 
	streak INTEGER DEFAULT '0' NOT NULL, 
	best_streak INTEGER DEFAULT '0' NOT NULL, 
	best_hand INTEGER, 
	CONSTRAINT pk_players PRIMARY KEY (guild_id, player_id)
);
INSERT INTO "players" VALUES(1456074443980800035,1456074446497382400,'Ana',NULL,3,1,1,0,7,6,4,6,7,5,0,1,65);
INSERT INTO "players" VALUES(1456074443980800035,1456074446497382401,'Ben','never',3,1,1,1,6,7,12,5,3,6,1,1,73);
INSERT INTO "players" VALUES(1456074443980800035,1456074446497382402,'Cyd',NULL,2,0,0,1,6,3,5,8,8,1,0,0,76);
INSERT INTO "players" VALUES(1456074443980800035,1456074446497382403,'Dora',NULL,0,0,0,0,0,0,0,0,0,0,0,0,NULL);
CREATE TABLE queued (
	match_id BIGINT NOT NULL, 
	place INTEGER NOT NULL, 
	player_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_queued PRIMARY KEY (match_id, place), 
	CONSTRAINT fk_queued_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "queued" VALUES(1456074537094348800,0,1456074446497382403,'Dora');
CREATE TABLE seats (
	match_id BIGINT NOT NULL, 
	seat INTEGER NOT NULL, 
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	player_id BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	name TEXT NOT NULL, 
	lives INTEGER NOT NULL, 
	points INTEGER NOT NULL, 
	round_wins INTEGER NOT NULL, 
	lives_lost INTEGER NOT NULL, 
	ones INTEGER NOT NULL, 
	twos INTEGER NOT NULL, 
	threes INTEGER NOT NULL, 
	fours INTEGER NOT NULL, 
	fives INTEGER NOT NULL, 
	sixes INTEGER NOT NULL, 
	best_hand INTEGER, 
	matches INTEGER NOT NULL, 
	wins INTEGER NOT NULL, 
	ranked BOOLEAN NOT NULL, 
	in_rematch BOOLEAN NOT NULL, 
	ended_at BIGINT, 
	CONSTRAINT pk_seats PRIMARY KEY (match_id, seat), 
	CONSTRAINT fk_seats_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "seats" VALUES(1456074446497382406,0,1456074443980800035,1456074443980800038,1456074446497382400,'aces','Ana',1,0,0,0,2,2,3,2,4,1,NULL,1,1,1,1,1767225621600);
INSERT INTO "seats" VALUES(1456074446497382406,1,1456074443980800035,1456074443980800038,1456074446497382401,'aces','Ben',0,0,0,1,5,4,5,2,0,5,NULL,1,0,1,1,1767225621600);
INSERT INTO "seats" VALUES(1456074446497382406,2,1456074443980800035,1456074443980800038,1456074446497382402,'aces','Cyd',0,0,0,1,4,2,5,6,8,1,NULL,1,0,1,1,1767225621600);
INSERT INTO "seats" VALUES(1456074537094348800,0,1456074443980800035,1456074443980800038,1456074446497382400,'pokerdice','Ana',0,0,0,0,3,3,0,2,0,2,65,1,0,1,1,1767225634600);
INSERT INTO "seats" VALUES(1456074537094348800,1,1456074443980800035,1456074443980800038,1456074446497382401,'pokerdice','Ben',0,0,0,0,0,2,2,1,0,0,73,1,0,1,0,1767225634600);
INSERT INTO "seats" VALUES(1456074537094348800,2,1456074443980800035,1456074443980800038,-1,'pokerdice','🤖 Pip',0,15,2,0,1,1,4,1,0,3,114,1,1,1,1,1767225634600);
INSERT INTO "seats" VALUES(1456074537094348800,3,1456074443980800035,1456074443980800038,1456074446497382402,'pokerdice','Cyd',0,10,0,0,2,1,0,2,0,0,76,1,0,1,1,1767225634600);
INSERT INTO "seats" VALUES(1456074594136883200,0,1456074443980800035,1456074443980800038,1456074446497382400,'pokerdice','Ana',0,3,1,0,1,0,1,0,1,2,59,0,0,1,1,1767225641200);
INSERT INTO "seats" VALUES(1456074594136883200,1,1456074443980800035,1456074443980800038,1456074446497382401,'pokerdice','Ben',0,3,0,0,0,1,2,1,1,0,27,0,0,1,1,1767225641200);
INSERT INTO "seats" VALUES(1456074629369036801,0,1456074443980800035,1456074629369036800,1456074446497382400,'aces','Ana',2,0,0,0,3,4,4,2,6,2,NULL,0,0,1,1,NULL);
INSERT INTO "seats" VALUES(1456074629369036801,1,1456074443980800035,1456074629369036800,1456074446497382401,'aces','Ben',1,0,0,1,12,3,5,6,3,6,NULL,0,0,1,1,NULL);
INSERT INTO "seats" VALUES(1456074629369036801,2,1456074443980800035,1456074629369036800,1456074446497382402,'aces','Cyd',2,0,0,0,2,7,8,4,4,7,NULL,0,0,1,1,NULL);
INSERT INTO "seats" VALUES(1456074629369036801,3,1456074443980800035,1456074629369036800,1456074446497382403,'aces','Dora',0,0,0,0,0,0,0,0,0,0,NULL,0,0,1,1,NULL);
INSERT INTO "seats" VALUES(1456074694800179201,0,1456074443980800035,1456074694800179200,1456074446497382400,'pokerdice','Ana',0,0,0,0,0,0,0,0,0,0,NULL,0,0,1,1,NULL);
INSERT INTO "seats" VALUES(1456074694800179201,1,1456074443980800035,1456074694800179200,1456074446497382401,'pokerdice','Ben',0,0,0,0,0,0,0,0,0,0,NULL,0,0,1,1,NULL);
INSERT INTO "seats" VALUES(1456074717449420801,0,1456074443980800035,1456074717449420800,1456074446497382402,'pokerdice','Cyd',0,0,0,0,0,0,0,0,0,0,NULL,0,0,1,1,NULL);
INSERT INTO "seats" VALUES(1456074717449420801,1,1456074443980800035,1456074717449420800,1456074446497382403,'pokerdice','Dora',0,0,0,0,0,0,0,0,0,0,NULL,0,0,1,1,NULL);
INSERT INTO "seats" VALUES(1456074732548915201,0,1456074443980800035,1456074732548915200,1456074446497382400,'aces','Ana',0,0,0,0,1,1,0,2,2,0,NULL,1,0,1,1,1767225686000);
INSERT INTO "seats" VALUES(1456074732548915201,1,1456074443980800035,1456074732548915200,1456074446497382401,'aces','Ben',0,0,1,0,1,0,3,1,2,1,NULL,1,1,1,1,1767225686000);
CREATE TABLE tables (
	id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	open_channel_id BIGINT, 
	version INTEGER NOT NULL, 
	set_aside BOOLEAN NOT NULL, 
	game TEXT NOT NULL, 
	snapshot TEXT NOT NULL, 
	CONSTRAINT pk_tables PRIMARY KEY (id), 
	CONSTRAINT uq_tables_open_channel_id UNIQUE (open_channel_id)
);
INSERT INTO "tables" VALUES(1456074621819289601,1456074443980800035,1456074621819289600,4,0,'aces','{"id":1456074621819289601,"guild":1456074443980800035,"channel":1456074621819289600,"game_key":"aces","options":{"mode":"loses","lives":3,"dice":5,"starter":"poker"},"manners":{"clock":0,"pace":"press"},"secret":"hckkw1lxZMSmBYoAWBoisi3lBHJDPS5E/ti2uDV+RM0=","host":1456074446497382400,"seats":[{"player":1456074446497382400,"name":"Ana"},{"player":1456074446497382401,"name":"Ben"},{"player":-1,"name":"🤖 Pip"}],"last_press":1767225643600,"queued":[],"barred":[],"handled":[1456074624335872000,1456074626852454400],"salt":"","drawn":0,"state":null,"step":0,"turn_number":0,"turn_begun":false,"waiting_since":0,"paused":null,"notices":[],"ending":null,"results":[],"screen":{"message":1456074621819289602},"unsaved":[]}');
INSERT INTO "tables" VALUES(1456074629369036801,1456074443980800035,1456074629369036800,33,0,'aces','{"id":1456074629369036801,"guild":1456074443980800035,"channel":1456074629369036800,"game_key":"aces","options":{"mode":"evening","lives":2,"dice":5,"starter":"die"},"manners":{"clock":0,"pace":"press"},"secret":"MSmQOsHUVZeiQv3xH48rGjnzw+aTEUNR3L7UB+PmtgU=","host":1456074446497382400,"seats":[{"player":1456074446497382400,"name":"Ana","dealt_in":true,"faces":[3,4,4,2,6,2]},{"player":1456074446497382401,"name":"Ben","dealt_in":true,"faces":[12,3,5,6,3,6]},{"player":1456074446497382402,"name":"Cyd","dealt_in":true,"faces":[2,7,8,4,4,7]},{"player":1456074446497382403,"name":"Dora"}],"last_press":1767225659200,"queued":[],"barred":[],"handled":[1456074679700684800,1456074682217267200,1456074684733849600,1456074687250432000,1456074689767014400,1456074692283596800],"salt":"1456074629369036802","drawn":88,"state":{"round":2,"turn":2,"turns_played":21,"playing":[0,1,2],"scores":[{"lives":2},{"lives":1,"lives_lost":1},{"lives":2}],"verdict":null,"winners":null,"options":{"mode":"evening","lives":2,"dice":5,"starter":"die"},"dice":[6,0,7],"middle":2,"last_turns":[{"seat":1,"left":2,"right":0,"throws":[[2,4,5,1,2],[1]]}],"starter_throws":[]},"step":43,"turn_number":22,"turn_begun":false,"waiting_since":1767225658600,"paused":null,"notices":[],"ending":null,"results":[],"screen":{"page":2,"message":1456074687250432001,"pinged_turn":22,"ping":1456074752681574400},"unsaved":[]}');
INSERT INTO "tables" VALUES(1456074694800179201,1456074443980800035,1456074694800179200,13,0,'pokerdice','{"id":1456074694800179201,"guild":1456074443980800035,"channel":1456074694800179200,"game_key":"pokerdice","options":{"mode":"wins","rounds":2,"ranking":"standard","ties":"share","faces":"pips","points":[50,40,30,25,20,10,5,0],"hints":true},"manners":{"clock":0,"pace":"press"},"secret":"uZ6DBt2nSKYeApqKP0FbAkoUbPDZipjhz5mWYflnva8=","host":1456074446497382400,"seats":[{"player":1456074446497382400,"name":"Ana","dealt_in":true,"faces":[1,2,0,0,0,2]},{"player":1456074446497382401,"name":"Ben","dealt_in":true,"faces":[0,3,2,1,1,1]}],"last_press":1767225664600,"queued":[],"barred":[],"handled":[1456074702349926400,1456074704866508800,1456074707383091200,1456074709899673600,1456074712416256000,1456074714932838400],"salt":"1456074694800179202","drawn":13,"state":{"round":1,"turn":1,"turns_played":1,"playing":[0,1],"scores":[{},{}],"verdict":null,"winners":null,"options":{"mode":"wins","rounds":2,"ranking":"standard","ties":"share","faces":"pips","points":[50,40,30,25,20,10,5,0],"hints":true},"starter":0,"hands":[{"seat":0,"dice":[2,6,2,1,6]}],"dice":[2,4,2,3,6],"held":[0,3],"throws":2,"roll_off":[]},"step":6,"turn_number":2,"turn_begun":true,"waiting_since":1767225664600,"paused":null,"notices":[],"ending":null,"results":[],"screen":{"page":1,"message":1456074699833344001,"has_reactions":true},"unsaved":[]}');
INSERT INTO "tables" VALUES(1456074717449420801,1456074443980800035,1456074717449420800,10,0,'pokerdice','{"id":1456074717449420801,"guild":1456074443980800035,"channel":1456074717449420800,"game_key":"pokerdice","options":{"mode":"points","rounds":1,"ranking":"standard","ties":"share","faces":"pips","points":[9,8,7,6,5,4,3,2],"hints":true},"manners":{"clock":0,"pace":"press"},"secret":"3w5zN0IME/j11A9s4HnRuYc3bwe8uBKH/cjAOI/ogcM=","host":1456074446497382402,"seats":[{"player":1456074446497382402,"name":"Cyd","dealt_in":true,"faces":[1,1,1,2,0,0]},{"player":1456074446497382403,"name":"Dora","dealt_in":true}],"last_press":1767225668200,"queued":[{"id":1456074446497382400,"name":"Ana"}],"barred":[],"handled":[1456074719966003200,1456074722482585600,1456074724999168000,1456074727515750400,1456074730032332800],"salt":"1456074717449420802","drawn":5,"state":{"round":1,"turn":0,"turns_played":0,"playing":[0,1],"scores":[{},{}],"verdict":null,"winners":null,"options":{"mode":"points","rounds":1,"ranking":"standard","ties":"share","faces":"pips","points":[9,8,7,6,5,4,3,2],"hints":true},"starter":0,"hands":[],"dice":[3,4,1,4,2],"held":[],"throws":1,"roll_off":[]},"step":2,"turn_number":1,"turn_begun":true,"waiting_since":1767225667000,"paused":"asked","notices":[],"ending":null,"results":[],"screen":{"page":1,"message":1456074722482585601,"has_reactions":true},"unsaved":[]}');
INSERT INTO "tables" VALUES(1456074732548915201,1456074443980800035,NULL,14,0,'aces','{"id":1456074732548915201,"guild":1456074443980800035,"channel":1456074732548915200,"game_key":"aces","options":{"mode":"wins","lives":3,"dice":1,"starter":"die"},"manners":{"clock":30,"pace":"auto"},"secret":"oGYZcO8/bfAUje1+ijSIjTlsqzuA0n9Y3xEaOz3yRa0=","host":1456074446497382400,"seats":[{"player":1456074446497382400,"name":"Ana","dealt_in":true,"auto":true,"faces":[1,1,0,2,2,0]},{"player":1456074446497382401,"name":"Ben","dealt_in":true,"auto":true,"faces":[1,0,3,1,2,1]}],"last_press":1767225670000,"queued":[],"barred":[],"handled":[1456074735065497600,1456074737582080000],"salt":"1456074732548915202","drawn":14,"state":{"round":1,"turn":1,"turns_played":8,"playing":[0,1],"scores":[{},{"round_wins":1}],"verdict":{"winners":[1],"losers":[]},"winners":[1],"options":{"mode":"wins","lives":3,"dice":1,"starter":"die"},"dice":[0,0],"middle":2,"last_turns":[{"seat":1,"left":0,"right":0,"throws":[[3]]},{"seat":1,"left":0,"right":0,"throws":[[1]]}],"starter_throws":[[{"round":1,"seat":0,"why":"starter","dice":[5]},{"round":1,"seat":1,"why":"starter","dice":[4]}]]},"step":9,"turn_number":9,"turn_begun":false,"waiting_since":1767225686000,"paused":null,"notices":[],"ending":{"at":1767225686000,"why":"finished","winners":[1]},"results":[{"state":{"round":1,"turn":1,"turns_played":8,"playing":[0,1],"scores":[{},{"round_wins":1}],"verdict":{"winners":[1],"losers":[]},"winners":null,"options":{"mode":"wins","lives":3,"dice":1,"starter":"die"},"dice":[0,0],"middle":2,"last_turns":[{"seat":1,"left":0,"right":0,"throws":[[3]]},{"seat":1,"left":0,"right":0,"throws":[[1]]}],"starter_throws":[[{"round":1,"seat":0,"why":"starter","dice":[5]},{"round":1,"seat":1,"why":"starter","dice":[4]}]]},"notices":[]}],"screen":{"page":1,"message":1456074737582080001},"unsaved":[]}');
CREATE INDEX ix_matches_channel ON matches (channel_id, ended_at);
CREATE UNIQUE INDEX ix_matches_number ON matches (guild_id, number);
CREATE INDEX ix_players_player ON players (player_id);
CREATE INDEX ix_queued_player ON queued (player_id);
CREATE INDEX ix_seats_standings ON seats (guild_id, player_id, ended_at, ranked, matches, wins, round_wins, lives_lost, game, channel_id);
COMMIT;
