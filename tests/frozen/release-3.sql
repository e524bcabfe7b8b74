BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0013');
CREATE TABLE days (
	id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	date DATE NOT NULL, 
	game TEXT NOT NULL, 
	options TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	streak INTEGER NOT NULL, 
	closed_at BIGINT, 
	is_abandoned BOOLEAN NOT NULL, 
	channel_id BIGINT, 
	message_id BIGINT, 
	copy INTEGER NOT NULL, 
	placed_at BIGINT NOT NULL, 
	litter BIGINT, 
	CONSTRAINT pk_days PRIMARY KEY (id), 
	CONSTRAINT uq_days_guild_id UNIQUE (guild_id, date)
);
INSERT INTO "days" VALUES(1456074451530547201,1456074443980800042,'2026-01-01','yacht','{"hints":false}','d5fbe47bc77d495cbe47380b5e899ef4f288736b2f8779907b03ec3e203ffa3a',1,1767376800000,0,1456074451530547200,1456074562931261440,1,1767225628160,NULL);
INSERT INTO "days" VALUES(1456723781799116800,1456074443980800042,'2026-01-02','yacht','{"hints":false}','5406c4ef982831bb3f18b8c591331c3128dd9d11a036cd1ea1cb2bc35de51e16',2,NULL,0,1456074451530547200,1456723893199831040,1,1767380440560,NULL);
CREATE TABLE departures (
	guild_id BIGINT NOT NULL, 
	departed_at BIGINT NOT NULL, 
	CONSTRAINT pk_departures PRIMARY KEY (guild_id)
);
CREATE TABLE erasures (
	id BIGINT NOT NULL, 
	salt TEXT NOT NULL, 
	mark TEXT NOT NULL, 
	CONSTRAINT pk_erasures PRIMARY KEY (id)
);
INSERT INTO "erasures" VALUES(1456708906825809920,'930882e70fe8b7c850eb2fa01d617991','1fcab3d6a0d862d53592abfad6522b1276c49ec1a453a8c80185521ba6ceefe9');
CREATE TABLE evenings (
	id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	began_at BIGINT NOT NULL, 
	is_closed BOOLEAN DEFAULT 0 NOT NULL, 
	closed_by BIGINT, 
	CONSTRAINT pk_evenings PRIMARY KEY (id), 
	CONSTRAINT uq_evenings_channel_id UNIQUE (channel_id, began_at)
);
INSERT INTO "evenings" VALUES(1456708648746090497,1456074443980800042,1456708648746090496,1767376807400,0,NULL);
INSERT INTO "evenings" VALUES(1456708668941664256,1456074443980800042,1456074443980800045,1767376812815,1,1456074446497382400);
INSERT INTO "evenings" VALUES(1456723726436245353,1456074443980800042,1456074443980800045,1767380413000,0,NULL);
INSERT INTO "evenings" VALUES(1456723915932958721,1456074443980800042,1456723915932958720,1767380447380,0,NULL);
INSERT INTO "evenings" VALUES(1456723925999288321,1456074443980800042,1456723925999288320,1767380449780,0,NULL);
INSERT INTO "evenings" VALUES(1456723936065617921,1456074443980800042,1456723936065617920,1767380452180,0,NULL);
INSERT INTO "evenings" VALUES(1456723946991779841,1456074443980800042,1456723946991779840,1767380454785,0,NULL);
CREATE TABLE house_rules (
	guild_id BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	options TEXT NOT NULL, 
	CONSTRAINT pk_house_rules PRIMARY KEY (guild_id, game)
);
CREATE TABLE languages (
	guild_id BIGINT NOT NULL, 
	code TEXT NOT NULL, 
	CONSTRAINT pk_languages PRIMARY KEY (guild_id)
);
CREATE TABLE leagues (
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	CONSTRAINT pk_leagues PRIMARY KEY (guild_id)
);
INSERT INTO "leagues" VALUES(1456074443980800042,1456074443980800045);
CREATE TABLE log (
	match_id BIGINT NOT NULL, 
	version INTEGER NOT NULL, 
	entries TEXT NOT NULL, 
	CONSTRAINT pk_log PRIMARY KEY (match_id, version), 
	CONSTRAINT fk_log_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "log" VALUES(1456708648746090497,8,'[{"type":"thrown","throws":[{"round":1,"seat":0,"why":"turn","dice":[5,5,4,1,3]}]}]');
INSERT INTO "log" VALUES(1456708648746090497,10,'[{"type":"thrown","throws":[{"round":1,"seat":1,"why":"turn","dice":[3,3,3,1,1]}]}]');
INSERT INTO "log" VALUES(1456708648746090497,11,'[{"type":"round","verdict":{"winners":[1],"losers":[],"called_off":false},"seats":[0,1],"scores":[{"best_hand":46},{"round_wins":1,"best_hand":196}]}]');
INSERT INTO "log" VALUES(1456708668941664256,5,'[{"type":"thrown","throws":[{"round":1,"seat":0,"why":"starter","dice":[6]},{"round":1,"seat":1,"why":"starter","dice":[4]},{"round":1,"seat":2,"why":"starter","dice":[5]}]}]');
INSERT INTO "log" VALUES(1456708668941664256,8,'[{"type":"thrown","throws":[{"round":1,"seat":0,"why":"turn","dice":[4]}]}]');
INSERT INTO "log" VALUES(1456708668941664256,9,'[{"type":"thrown","throws":[{"round":1,"seat":1,"why":"turn","dice":[2]}]}]');
INSERT INTO "log" VALUES(1456708668941664256,10,'[{"type":"thrown","throws":[{"round":1,"seat":2,"why":"turn","dice":[4,1]},{"round":1,"seat":2,"why":"turn","dice":[1]}]}]');
INSERT INTO "log" VALUES(1456708668941664256,11,'[{"type":"thrown","throws":[{"round":1,"seat":0,"why":"turn","dice":[5]}]}]');
INSERT INTO "log" VALUES(1456708668941664256,12,'[{"type":"thrown","throws":[{"round":1,"seat":2,"why":"turn","dice":[4]}]}]');
INSERT INTO "log" VALUES(1456708668941664256,13,'[{"type":"thrown","throws":[{"round":1,"seat":2,"why":"turn","dice":[1]}]},{"type":"round","verdict":{"winners":[],"losers":[2],"called_off":false},"seats":[0,1,2],"scores":[{"lives":2},{"lives":2},{"lives":1,"lives_lost":1}]}]');
INSERT INTO "log" VALUES(1456708668941664256,16,'[{"type":"thrown","throws":[{"round":2,"seat":2,"why":"turn","dice":[2]}]}]');
INSERT INTO "log" VALUES(1456708668941664256,17,'[{"type":"thrown","throws":[{"round":2,"seat":0,"why":"turn","dice":[2,4]},{"round":2,"seat":0,"why":"turn","dice":[4]}]}]');
INSERT INTO "log" VALUES(1456708668941664256,18,'[{"type":"thrown","throws":[{"round":2,"seat":1,"why":"turn","dice":[6,1]},{"round":2,"seat":1,"why":"turn","dice":[6]}]}]');
INSERT INTO "log" VALUES(1456708668941664256,19,'[{"type":"thrown","throws":[{"round":2,"seat":0,"why":"turn","dice":[6]}]}]');
INSERT INTO "log" VALUES(1456708668941664256,20,'[{"type":"thrown","throws":[{"round":2,"seat":1,"why":"turn","dice":[4]}]}]');
INSERT INTO "log" VALUES(1456708668941664256,21,'[{"type":"thrown","throws":[{"round":2,"seat":0,"why":"turn","dice":[1]}]}]');
INSERT INTO "log" VALUES(1456708668941664256,22,'[{"type":"thrown","throws":[{"round":2,"seat":1,"why":"turn","dice":[5]}]}]');
INSERT INTO "log" VALUES(1456708668941664256,23,'[{"type":"thrown","throws":[{"round":2,"seat":0,"why":"turn","dice":[6]}]}]');
INSERT INTO "log" VALUES(1456708668941664256,24,'[{"type":"thrown","throws":[{"round":2,"seat":0,"why":"turn","dice":[1]}]},{"type":"round","verdict":{"winners":[],"losers":[0],"called_off":false},"seats":[0,1,2],"scores":[{"lives":1,"lives_lost":1},{"lives":2},{"lives":1,"lives_lost":1}]}]');
INSERT INTO "log" VALUES(1456708668941664256,27,'[{"type":"thrown","throws":[{"round":3,"seat":0,"why":"turn","dice":[4]}]}]');
INSERT INTO "log" VALUES(1456708668941664256,28,'[{"type":"thrown","throws":[{"round":3,"seat":1,"why":"turn","dice":[6]}]}]');
INSERT INTO "log" VALUES(1456708668941664256,29,'[{"type":"thrown","throws":[{"round":3,"seat":2,"why":"turn","dice":[4]}]}]');
INSERT INTO "log" VALUES(1456708668941664256,30,'[{"type":"thrown","throws":[{"round":3,"seat":0,"why":"turn","dice":[1]}]}]');
INSERT INTO "log" VALUES(1456708668941664256,31,'[{"type":"thrown","throws":[{"round":3,"seat":1,"why":"turn","dice":[6]}]}]');
INSERT INTO "log" VALUES(1456708668941664256,32,'[{"type":"thrown","throws":[{"round":3,"seat":2,"why":"turn","dice":[4]}]}]');
INSERT INTO "log" VALUES(1456708668941664256,33,'[{"type":"thrown","throws":[{"round":3,"seat":1,"why":"turn","dice":[2]}]}]');
INSERT INTO "log" VALUES(1456708668941664256,34,'[{"type":"thrown","throws":[{"round":3,"seat":2,"why":"turn","dice":[2,1]}]}]');
INSERT INTO "log" VALUES(1456708668941664256,35,'[{"type":"thrown","throws":[{"round":3,"seat":0,"why":"turn","dice":[1]}]},{"type":"round","verdict":{"winners":[],"losers":[0],"called_off":false},"seats":[0,1,2],"scores":[{"lives_lost":2,"out_after":3},{"lives":2},{"lives":1,"lives_lost":1}]}]');
INSERT INTO "log" VALUES(1456708746225909760,11,'[{"type":"run","throws":[{"round":1,"seat":0,"why":"turn","dice":[4,2,2,3,5]},{"round":2,"seat":0,"why":"turn","dice":[1,1,5,6,5]}],"finished":true},{"type":"run","throws":[{"round":1,"seat":1,"why":"turn","dice":[3,2,3,2,1]},{"round":2,"seat":1,"why":"turn","dice":[6,6,3,5,1]}],"finished":true},{"type":"run","throws":[{"round":1,"seat":2,"why":"turn","dice":[1,5,3,3,4]},{"round":2,"seat":2,"why":"turn","dice":[6,3,3,4,4]}],"finished":true},{"type":"run","throws":[{"round":1,"seat":3,"why":"turn","dice":[6,4,1,3,2]},{"round":1,"seat":3,"why":"turn","dice":[1,5,4,3],"kept":[4]},{"round":1,"seat":3,"why":"turn","dice":[1,3,4],"kept":[4,4]},{"round":2,"seat":3,"why":"turn","dice":[3,6,5,5,1]},{"round":2,"seat":3,"why":"turn","dice":[6,5,5],"kept":[5,5]},{"round":2,"seat":3,"why":"turn","dice":[3],"kept":[5,5,5,5]}],"finished":true},{"type":"round","verdict":{"winners":[],"losers":[],"called_off":false},"seats":[0,1,2,3],"scores":[{"points":5},{"points":10},{"points":5},{"points":20}]},{"type":"round","verdict":{"winners":[],"losers":[],"called_off":false},"seats":[0,1,2,3],"scores":[{"points":15},{"points":15},{"points":15},{"points":60}]}]');
INSERT INTO "log" VALUES(1456708853054832640,9,'[{"type":"thrown","throws":[{"round":1,"seat":0,"why":"turn","dice":[2,1,3,1,6]}]}]');
INSERT INTO "log" VALUES(1456708853054832640,11,'[{"type":"thrown","throws":[{"round":1,"seat":1,"why":"turn","dice":[1,5,3,4,5]}]}]');
INSERT INTO "log" VALUES(1456708853054832640,13,'[{"type":"thrown","throws":[{"round":1,"seat":2,"why":"turn","dice":[6,6,5,2,4]}]}]');
INSERT INTO "log" VALUES(1456708853054832640,14,'[{"type":"round","verdict":{"winners":[2],"losers":[],"called_off":false},"seats":[0,1,2],"scores":[{"best_hand":8},{"best_hand":46},{"round_wins":1,"best_hand":62}]}]');
INSERT INTO "log" VALUES(1456708853054832640,19,'[{"type":"stopped","by":null}]');
INSERT INTO "log" VALUES(1456723726436245353,3,'[{"type":"thrown","throws":[{"round":1,"seat":0,"why":"starter","dice":[1]},{"round":1,"seat":1,"why":"starter","dice":[2]},{"round":1,"seat":2,"why":"starter","dice":[5]},{"round":1,"seat":3,"why":"starter","dice":[5]},{"round":1,"seat":2,"why":"starter","dice":[5]},{"round":1,"seat":3,"why":"starter","dice":[4]}]}]');
INSERT INTO "log" VALUES(1456723726436245353,6,'[{"type":"thrown","throws":[{"round":1,"seat":2,"why":"turn","dice":[4,1,3,5,2]},{"round":1,"seat":2,"why":"turn","dice":[6,4]}]}]');
INSERT INTO "log" VALUES(1456723726436245353,9,'[{"type":"thrown","throws":[{"round":1,"seat":3,"why":"turn","dice":[2,2,4,2,2,2]},{"round":1,"seat":3,"why":"turn","dice":[3]}]}]');
INSERT INTO "log" VALUES(1456723726436245353,13,'[{"type":"thrown","throws":[{"round":1,"seat":0,"why":"turn","dice":[1,3,3,6,1,6,5,2,4,2]},{"round":1,"seat":0,"why":"turn","dice":[4,3,4,5,6]},{"round":1,"seat":0,"why":"turn","dice":[5,3,4,3]},{"round":1,"seat":0,"why":"turn","dice":[3,1,6]},{"round":1,"seat":0,"why":"turn","dice":[4,1]},{"round":1,"seat":0,"why":"turn","dice":[6]}]}]');
INSERT INTO "log" VALUES(1456723726436245353,17,'[{"type":"thrown","throws":[{"round":1,"seat":1,"why":"turn","dice":[1,2,2,4,1,3,1,2]},{"round":1,"seat":1,"why":"turn","dice":[6,2]},{"round":1,"seat":1,"why":"turn","dice":[3]}]}]');
INSERT INTO "log" VALUES(1456723726436245353,21,'[{"type":"thrown","throws":[{"round":1,"seat":2,"why":"turn","dice":[1,1,4,1,5,3]},{"round":1,"seat":2,"why":"turn","dice":[2,1]}]}]');
INSERT INTO "log" VALUES(1456723915932958721,4,'[{"type":"thrown","throws":[{"round":1,"seat":0,"why":"starter","dice":[1]},{"round":1,"seat":1,"why":"starter","dice":[3]}]}]');
INSERT INTO "log" VALUES(1456723915932958721,7,'[{"type":"thrown","throws":[{"round":1,"seat":1,"why":"turn","dice":[2,3]}]}]');
INSERT INTO "log" VALUES(1456723925999288321,4,'[{"type":"thrown","throws":[{"round":1,"seat":0,"why":"starter","dice":[4]},{"round":1,"seat":1,"why":"starter","dice":[4]},{"round":1,"seat":0,"why":"starter","dice":[1]},{"round":1,"seat":1,"why":"starter","dice":[2]},{"round":1,"seat":0,"why":"turn","dice":[1,1,3,5,5]},{"round":1,"seat":1,"why":"turn","dice":[3,1,1,3,2]}]}]');
INSERT INTO "log" VALUES(1456723925999288321,7,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":1,"move":"bid:1:2"}]}]');
INSERT INTO "log" VALUES(1456723936065617921,8,'[{"type":"thrown","throws":[{"round":1,"seat":0,"why":"turn","dice":[4,2,1,1,6]}]}]');
INSERT INTO "log" VALUES(1456723946991779841,8,'[{"type":"thrown","throws":[{"round":1,"seat":0,"why":"turn","dice":[3,1,3,5,5]}]}]');
INSERT INTO "log" VALUES(1456723946991779841,9,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":0,"move":"score:chance"}]}]');
INSERT INTO "log" VALUES(1456724280040488960,11,'[{"type":"seat","seat":2,"what":"left"}]');
CREATE TABLE "matches" (
	id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	started_at BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	options TEXT NOT NULL, 
	manners TEXT NOT NULL, 
	salt TEXT NOT NULL, 
	ended_at BIGINT, 
	finished BOOLEAN, 
	number INTEGER, 
	secret TEXT, 
	voided BOOLEAN DEFAULT 0 NOT NULL, 
	evening_id BIGINT, 
	CONSTRAINT pk_matches PRIMARY KEY (id), 
	CONSTRAINT fk_matches_evening_id FOREIGN KEY(evening_id) REFERENCES evenings (id)
);
INSERT INTO "matches" VALUES(1456708648746090497,1456074443980800042,1456708648746090496,1767376807400,'pokerdice','{"mode":"wins","rounds":1,"ranking":"standard","ties":"rolloff","faces":"pips","points":[50,40,30,25,20,10,5,0],"hints":true}','{"clock":60,"pace":"press","minutes":0}','1456708648746090498',1767376810415,1,1,'f5b165224a58b791df6af1d8303e61cdc4bb86c3d1c427103c344c4189eb2f1e',0,1456708648746090497);
INSERT INTO "matches" VALUES(1456708668941664256,1456074443980800042,1456074443980800045,1767376812815,'aces','{"mode":"evening","lives":2,"dice":1,"starter":"die","until":"first"}','{"clock":30,"pace":"press","minutes":0}','1456708668941664257',1767376828240,1,2,'7bd5d47e446fcec2a3d811736110e5781bcccea696762e6116c6e9c92d99bf35',0,1456708668941664256);
INSERT INTO "matches" VALUES(1456708746225909760,1456074443980800042,1456074443980800045,1767376832045,'pokerdice','{"mode":"points","rounds":2,"ranking":"standard","ties":"share","faces":"pips","points":[50,40,30,25,20,10,5,0],"hints":false}','{"clock":0,"pace":"together","minutes":3}','1456708746225909761',1767376843710,1,3,'8c2e0718822ce47ca8c74107e66cb0e4b2b3f4d58d82ca6386d2c96e760e819b',0,1456708668941664256);
INSERT INTO "matches" VALUES(1456708853054832640,1456074443980800042,1456074443980800045,1767376856710,'pokerdice','{"mode":"wins","rounds":3,"ranking":"standard","ties":"share","faces":"pips","points":[50,40,30,25,20,10,5,0],"hints":true}','{"clock":60,"pace":"press","minutes":0}','1456708853054832641',1767376862330,1,4,'85c924c3597164c4a6058a00581a22b22de50472433d2e44fed8b6b8357e44cd',0,1456708668941664256);
INSERT INTO "matches" VALUES(1456723726436245353,1456074443980800042,1456723761666457601,1767380413000,'aces','{"mode":"wins","lives":3,"dice":5,"starter":"die","until":"last"}','{"clock":30,"pace":"press","minutes":0}','1456723761666457606',NULL,NULL,NULL,NULL,0,1456723726436245353);
INSERT INTO "matches" VALUES(1456723915932958721,1456074443980800042,1456723915932958720,1767380447380,'mia','{"lives":3,"hints":true,"until":"first"}','{"clock":0,"pace":"press","minutes":0}','1456723915932958722',NULL,NULL,NULL,NULL,0,1456723915932958721);
INSERT INTO "matches" VALUES(1456723925999288321,1456074443980800042,1456723925999288320,1767380449780,'liarsdice','{"dice":5,"ones":"wild","hints":true,"until":"last"}','{"clock":0,"pace":"press","minutes":0}','1456723925999288322',NULL,NULL,NULL,NULL,0,1456723925999288321);
INSERT INTO "matches" VALUES(1456723936065617921,1456074443980800042,1456723936065617920,1767380452180,'pokerdice','{"mode":"wins","rounds":3,"ranking":"standard","ties":"share","faces":"pips","points":[50,40,30,25,20,10,5,0],"hints":true}','{"clock":0,"pace":"press","minutes":0}','1456723936065617922',NULL,NULL,NULL,NULL,0,1456723936065617921);
INSERT INTO "matches" VALUES(1456723946991779841,1456074443980800042,1456723946991779840,1767380454785,'yacht','{"hints":true}','{"clock":0,"pace":"press","minutes":0}','1456723946991779842',NULL,NULL,NULL,NULL,0,1456723946991779841);
INSERT INTO "matches" VALUES(1456724280040488960,1456074443980800042,1456708648746090496,1767380535595,'yacht','{"hints":false}','{"clock":0,"pace":"together","minutes":15}','1456724280040488961',NULL,NULL,NULL,NULL,0,1456708648746090497);
CREATE TABLE owed (
	id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	subject BIGINT NOT NULL, 
	kind TEXT NOT NULL, stand_in BIGINT, asked_by BIGINT, 
	CONSTRAINT pk_owed PRIMARY KEY (id)
);
CREATE TABLE "players" (
	guild_id BIGINT NOT NULL, 
	player_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	pings TEXT, 
	wants_calls BOOLEAN DEFAULT 0 NOT NULL, 
	called_at BIGINT, 
	CONSTRAINT pk_players PRIMARY KEY (guild_id, player_id)
);
INSERT INTO "players" VALUES(1456074443980800042,1456074446497382403,'Dora',NULL,1,1767380401000);
INSERT INTO "players" VALUES(1456074443980800042,1456074446497382400,'Ana',NULL,0,NULL);
INSERT INTO "players" VALUES(1456074443980800042,1456074446497382401,'Ben',NULL,0,NULL);
INSERT INTO "players" VALUES(1456074443980800042,1456074446497382402,'Cyd',NULL,0,NULL);
INSERT INTO "players" VALUES(1456074443980800042,1456074446497382409,'Hana',NULL,0,NULL);
INSERT INTO "players" VALUES(1456074443980800042,1456074446497382407,'Fay',NULL,0,NULL);
INSERT INTO "players" VALUES(1456074443980800042,1456074446497382408,'Gus',NULL,0,NULL);
CREATE TABLE queued (
	match_id BIGINT NOT NULL, 
	place INTEGER NOT NULL, 
	player_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_queued PRIMARY KEY (match_id, place), 
	CONSTRAINT fk_queued_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
CREATE TABLE runs (
	owner_id BIGINT NOT NULL, 
	seat INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	snapshot TEXT NOT NULL, 
	CONSTRAINT pk_runs PRIMARY KEY (owner_id, seat)
);
INSERT INTO "runs" VALUES(1456723781799116800,0,27,'{"seat":0,"state":{"round":13,"turn":0,"turns_played":13,"playing":[0],"scores":[{"points":59,"best_hand":222,"full_sheet":59}],"hidden":[],"verdict":{"winners":[],"losers":[],"called_off":false},"winners":[],"dice":[],"held":[],"throws":0,"options":{"hints":false},"sheets":[{"boxes":[0,4,3,8,10,18,0,0,0,0,0,0,16],"jokers":0}],"last":{"seat":0,"box":"chance","dice":[6,6,2,1,1],"gain":16}},"version":27,"step":26,"throws":[{"round":1,"seat":0,"why":"turn","dice":[5,4,2,4,3]},{"round":2,"seat":0,"why":"turn","dice":[1,3,2,4,2]},{"round":3,"seat":0,"why":"turn","dice":[2,4,4,5,3]},{"round":4,"seat":0,"why":"turn","dice":[4,1,1,5,4]},{"round":5,"seat":0,"why":"turn","dice":[5,4,1,5,1]},{"round":6,"seat":0,"why":"turn","dice":[5,6,4,6,6]},{"round":7,"seat":0,"why":"turn","dice":[6,4,5,5,1]},{"round":8,"seat":0,"why":"turn","dice":[1,5,6,5,6]},{"round":9,"seat":0,"why":"turn","dice":[5,2,1,1,5]},{"round":10,"seat":0,"why":"turn","dice":[3,2,2,2,2]},{"round":11,"seat":0,"why":"turn","dice":[4,4,6,2,4]},{"round":12,"seat":0,"why":"turn","dice":[4,2,3,4,3]},{"round":13,"seat":0,"why":"turn","dice":[6,6,2,1,1]}],"moves":[{"after_throw":1,"seat":0,"move":"score:ones"},{"after_throw":2,"seat":0,"move":"score:twos"},{"after_throw":3,"seat":0,"move":"score:threes"},{"after_throw":4,"seat":0,"move":"score:fours"},{"after_throw":5,"seat":0,"move":"score:fives"},{"after_throw":6,"seat":0,"move":"score:sixes"},{"after_throw":7,"seat":0,"move":"score:three_of_a_kind"},{"after_throw":8,"seat":0,"move":"score:four_of_a_kind"},{"after_throw":9,"seat":0,"move":"score:full_house"},{"after_throw":10,"seat":0,"move":"score:small_straight"},{"after_throw":11,"seat":0,"move":"score:large_straight"},{"after_throw":12,"seat":0,"move":"score:yacht"},{"after_throw":13,"seat":0,"move":"score:chance"}],"totals":[0,4,7,15,25,43,43,43,43,43,43,43,59],"settled":{"round":13,"turn":0,"turns_played":13,"playing":[0],"scores":[{"points":59,"best_hand":222,"full_sheet":59}],"hidden":[],"verdict":{"winners":[],"losers":[],"called_off":false},"winners":null,"dice":[],"held":[],"throws":0,"options":{"hints":false},"sheets":[{"boxes":[0,4,3,8,10,18,0,0,0,0,0,0,16],"jokers":0}],"last":{"seat":0,"box":"chance","dice":[6,6,2,1,1],"gain":16}},"handled":[1456723868726067200,1456723875478896640,1456723878855311360,1456723885608140800,1456723888984555520,1456723892360970240]}');
INSERT INTO "runs" VALUES(1456723781799116800,1,7,'{"seat":1,"state":{"round":3,"turn":0,"turns_played":2,"playing":[0],"scores":[{"points":3,"best_hand":112}],"hidden":[],"verdict":null,"winners":null,"dice":[1,2,5,6,6],"held":[1],"throws":1,"options":{"hints":false},"sheets":[{"boxes":[1,2,null,null,null,null,null,null,null,null,null,null,null],"jokers":0}],"last":{"seat":0,"box":"twos","dice":[2,3,5,5,6],"gain":2}},"version":7,"step":5,"throws":[{"round":1,"seat":1,"why":"turn","dice":[3,6,1,3,6]},{"round":2,"seat":1,"why":"turn","dice":[2,3,5,5,6]},{"round":3,"seat":1,"why":"turn","dice":[1,2,5,6,6]}],"moves":[{"after_throw":1,"seat":1,"move":"score:ones"},{"after_throw":2,"seat":1,"move":"score:twos"}],"totals":[1,3],"settled":{"round":2,"turn":0,"turns_played":2,"playing":[0],"scores":[{"points":3,"best_hand":112}],"hidden":[],"verdict":{"winners":[],"losers":[],"called_off":false},"winners":null,"dice":[],"held":[],"throws":0,"options":{"hints":false},"sheets":[{"boxes":[1,2,null,null,null,null,null,null,null,null,null,null,null],"jokers":0}],"last":{"seat":0,"box":"twos","dice":[2,3,5,5,6],"gain":2}},"handled":[1456723897394135040,1456723900770549760,1456723904146964480,1456723907523379200,1456723910899793920,1456723913416376320]}');
INSERT INTO "runs" VALUES(1456724280040488960,0,4,'{"seat":0,"state":{"round":2,"turn":0,"turns_played":1,"playing":[0],"scores":[{"best_hand":73}],"hidden":[],"verdict":null,"winners":null,"dice":[1,5,5,1,2],"held":[],"throws":1,"options":{"hints":false},"sheets":[{"boxes":[0,null,null,null,null,null,null,null,null,null,null,null,null],"jokers":0}],"last":{"seat":0,"box":"ones","dice":[4,2,3,3,2],"gain":0}},"version":4,"step":3,"throws":[{"round":1,"seat":0,"why":"turn","dice":[4,2,3,3,2]},{"round":2,"seat":0,"why":"turn","dice":[1,5,5,1,2]}],"moves":[{"after_throw":1,"seat":0,"move":"score:ones"}],"totals":[0],"settled":{"round":1,"turn":0,"turns_played":1,"playing":[0],"scores":[{"best_hand":73}],"hidden":[],"verdict":{"winners":[],"losers":[],"called_off":false},"winners":null,"dice":[],"held":[],"throws":0,"options":{"hints":false},"sheets":[{"boxes":[0,null,null,null,null,null,null,null,null,null,null,null,null],"jokers":0}],"last":{"seat":0,"box":"ones","dice":[4,2,3,3,2],"gain":0}},"handled":[1456724297719480320,1456724304472309760,1456724307848724480]}');
INSERT INTO "runs" VALUES(1456724280040488960,1,5,'{"seat":1,"state":{"round":2,"turn":0,"turns_played":1,"playing":[0],"scores":[{"points":1,"best_hand":54}],"hidden":[],"verdict":null,"winners":null,"dice":[1,6,2,4,2],"held":[0],"throws":1,"options":{"hints":false},"sheets":[{"boxes":[1,null,null,null,null,null,null,null,null,null,null,null,null],"jokers":0}],"last":{"seat":0,"box":"ones","dice":[1,2,3,6,6],"gain":1}},"version":5,"step":3,"throws":[{"round":1,"seat":1,"why":"turn","dice":[1,2,3,6,6]},{"round":2,"seat":1,"why":"turn","dice":[1,6,2,4,2]}],"moves":[{"after_throw":1,"seat":1,"move":"score:ones"}],"totals":[1],"settled":{"round":1,"turn":0,"turns_played":1,"playing":[0],"scores":[{"points":1,"best_hand":54}],"hidden":[],"verdict":{"winners":[],"losers":[],"called_off":false},"winners":null,"dice":[],"held":[],"throws":0,"options":{"hints":false},"sheets":[{"boxes":[1,null,null,null,null,null,null,null,null,null,null,null,null],"jokers":0}],"last":{"seat":0,"box":"ones","dice":[1,2,3,6,6],"gain":1}},"handled":[1456724313741721600,1456724317118136320,1456724320494551040,1456724323011133440]}');
INSERT INTO "runs" VALUES(1456724280040488960,2,3,'{"seat":2,"state":{"round":1,"turn":0,"turns_played":0,"playing":[0],"scores":[{}],"hidden":[],"verdict":null,"winners":null,"dice":[5,6,4,2,3],"held":[],"throws":1,"options":{"hints":false},"sheets":[{"boxes":[null,null,null,null,null,null,null,null,null,null,null,null,null],"jokers":0}],"last":null},"version":3,"step":2,"throws":[{"round":1,"seat":2,"why":"turn","dice":[5,6,4,2,3]}],"handled":[1456724328904130560]}');
INSERT INTO "runs" VALUES(1456724280040488960,3,2,'{"seat":3,"state":{"round":2,"turn":0,"turns_played":1,"playing":[0],"scores":[{"points":16,"best_hand":231}],"hidden":[],"verdict":null,"winners":null,"dice":[],"held":[],"throws":0,"options":{"hints":false},"sheets":[{"boxes":[null,null,null,16,null,null,null,null,null,null,null,null,null],"jokers":0}],"last":{"seat":0,"box":"fours","dice":[4,4,4,4,1],"gain":16}},"version":2,"step":1,"throws":[{"round":1,"seat":3,"why":"turn","dice":[5,4,4,4,6]},{"round":1,"seat":3,"why":"turn","dice":[4,6],"kept":[4,4,4]},{"round":1,"seat":3,"why":"turn","dice":[1],"kept":[4,4,4,4]}],"moves":[{"after_throw":3,"seat":3,"move":"score:fours"}],"totals":[16],"settled":{"round":1,"turn":0,"turns_played":1,"playing":[0],"scores":[{"points":16,"best_hand":231}],"hidden":[],"verdict":{"winners":[],"losers":[],"called_off":false},"winners":null,"dice":[],"held":[],"throws":0,"options":{"hints":false},"sheets":[{"boxes":[null,null,null,16,null,null,null,null,null,null,null,null,null],"jokers":0}],"last":{"seat":0,"box":"fours","dice":[4,4,4,4,1],"gain":16}}}');
CREATE TABLE schedules (
	channel_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	weekday INTEGER NOT NULL, 
	minute INTEGER NOT NULL, 
	role_id BIGINT, 
	may_split BOOLEAN NOT NULL, 
	due_after BIGINT NOT NULL, 
	last_night BIGINT, 
	misses INTEGER NOT NULL, 
	CONSTRAINT pk_schedules PRIMARY KEY (channel_id)
);
INSERT INTO "schedules" VALUES(1456074443980800045,1456074443980800042,4,1200,1456074589900636160,1,1767553200000,1767380400000,0);
INSERT INTO "schedules" VALUES(1456723962951106560,1456074443980800042,4,1202,1456074589900636160,1,1767553320000,1767380520000,0);
CREATE TABLE seasons (
	guild_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	began_at BIGINT NOT NULL, league_before BIGINT, 
	CONSTRAINT pk_seasons PRIMARY KEY (guild_id, number)
);
INSERT INTO "seasons" VALUES(1456074443980800042,1,'Spring',1767376870131,1456074443980800045);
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
	ended_at BIGINT, survived INTEGER DEFAULT '0' NOT NULL, removed BOOLEAN DEFAULT 0 NOT NULL, dropped BOOLEAN DEFAULT 0 NOT NULL, stars INTEGER DEFAULT '0' NOT NULL, ahead_of INTEGER DEFAULT '0' NOT NULL, voided BOOLEAN DEFAULT 0 NOT NULL, full_sheet INTEGER, 
	CONSTRAINT pk_seats PRIMARY KEY (match_id, seat), 
	CONSTRAINT fk_seats_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "seats" VALUES(1456708648746090497,0,1456074443980800042,1456708648746090496,1456074446497382402,'pokerdice','Cyd',0,0,0,0,1,0,1,1,2,0,46,1,0,1,1,1767376810415,0,0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(1456708648746090497,1,1456074443980800042,1456708648746090496,1456074446497382403,'pokerdice','Dora',0,0,1,0,2,0,3,0,0,0,196,1,1,1,1,1767376810415,0,0,0,1,1,0,NULL);
INSERT INTO "seats" VALUES(1456708668941664256,0,1456074443980800042,1456074443980800045,1456074446497382400,'aces','Ana',0,0,0,2,4,1,0,4,1,3,NULL,1,0,1,1,1767376828240,0,0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(1456708668941664256,1,1456074443980800042,1456074443980800045,1456074446497382401,'aces','Ben',2,0,0,0,1,2,0,2,1,4,NULL,1,1,1,1,1767376828240,0,0,0,2,5,0,NULL);
INSERT INTO "seats" VALUES(1456708668941664256,2,1456074443980800042,1456074443980800045,1456074446497382402,'aces','Cyd',1,0,0,1,4,2,0,4,1,0,NULL,1,0,1,1,1767376828240,0,0,0,1,1,0,NULL);
INSERT INTO "seats" VALUES(1456708746225909760,0,1456074443980800042,1456074443980800045,1456074446497382400,'pokerdice','Ana',0,15,0,0,2,2,1,1,3,1,91,1,0,1,1,1767376843710,0,0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(1456708746225909760,1,1456074443980800042,1456074443980800045,1456074446497382401,'pokerdice','Ben',0,15,0,0,2,2,3,0,1,2,72,1,0,1,1,1767376843710,0,0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(1456708746225909760,2,1456074443980800042,1456074443980800045,1456074446497382402,'pokerdice','Cyd',0,15,0,0,1,0,4,3,1,1,87,1,0,1,1,1767376843710,0,0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(1456708746225909760,3,1456074443980800042,1456074443980800045,-1,'pokerdice','🤖 Pip',0,60,0,0,4,1,5,3,5,3,238,1,1,1,1,1767376843710,0,0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(1456708853054832640,0,1456074443980800042,1456074443980800045,1456074446497382400,'pokerdice','Ana',0,0,0,0,2,1,1,0,0,1,8,1,0,1,1,1767376862330,0,0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(1456708853054832640,1,1456074443980800042,1456074443980800045,1456074446497382401,'pokerdice','Ben',0,0,0,0,1,0,1,1,2,0,46,1,0,1,1,1767376862330,0,0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(1456708853054832640,2,1456074443980800042,1456074443980800045,1456074446497382402,'pokerdice','Cyd',0,0,1,0,0,1,0,1,1,2,62,1,1,1,1,1767376862330,0,0,0,2,3,0,NULL);
INSERT INTO "seats" VALUES(1456723726436245353,0,1456074443980800042,1456723761666457601,1456074446497382409,'aces','Hana',0,0,0,0,1,0,0,0,0,0,NULL,0,0,1,1,NULL,0,0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(1456723726436245353,1,1456074443980800042,1456723761666457601,1456074446497382407,'aces','Fay',0,0,0,0,0,1,0,0,0,0,NULL,0,0,1,1,NULL,0,0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(1456723726436245353,2,1456074443980800042,1456723761666457601,1456074446497382408,'aces','Gus',0,0,0,0,0,0,0,0,2,0,NULL,0,0,1,1,NULL,0,0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(1456723726436245353,3,1456074443980800042,1456723761666457601,1456074446497382400,'aces','Ana',0,0,0,0,0,0,0,1,1,0,NULL,0,0,1,1,NULL,0,0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(1456723915932958721,0,1456074443980800042,1456723915932958720,1456074446497382400,'mia','Ana',3,0,0,0,1,0,0,0,0,0,NULL,0,0,1,1,NULL,0,0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(1456723915932958721,1,1456074443980800042,1456723915932958720,1456074446497382401,'mia','Ben',3,0,0,0,0,0,1,0,0,0,NULL,0,0,1,1,NULL,0,0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(1456723925999288321,0,1456074443980800042,1456723925999288320,1456074446497382400,'liarsdice','Ana',5,0,0,0,0,0,0,0,0,0,NULL,0,0,1,1,NULL,0,0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(1456723925999288321,1,1456074443980800042,1456723925999288320,1456074446497382401,'liarsdice','Ben',5,0,0,0,0,0,0,0,0,0,NULL,0,0,1,1,NULL,0,0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(1456723936065617921,0,1456074443980800042,1456723936065617920,1456074446497382400,'pokerdice','Ana',0,0,0,0,0,0,0,0,0,0,NULL,0,0,1,1,NULL,0,0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(1456723936065617921,1,1456074443980800042,1456723936065617920,1456074446497382401,'pokerdice','Ben',0,0,0,0,0,0,0,0,0,0,NULL,0,0,1,1,NULL,0,0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(1456723946991779841,0,1456074443980800042,1456723946991779840,1456074446497382400,'yacht','Ana',0,0,0,0,0,0,0,0,0,0,NULL,0,0,1,1,NULL,0,0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(1456723946991779841,1,1456074443980800042,1456723946991779840,1456074446497382401,'yacht','Ben',0,0,0,0,0,0,0,0,0,0,NULL,0,0,1,1,NULL,0,0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(1456724280040488960,0,1456074443980800042,1456708648746090496,1456074446497382400,'yacht','Ana',0,0,0,0,0,0,0,0,0,0,NULL,0,0,1,1,NULL,0,0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(1456724280040488960,1,1456074443980800042,1456708648746090496,1456074446497382401,'yacht','Ben',0,0,0,0,0,0,0,0,0,0,NULL,0,0,1,1,NULL,0,0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(1456724280040488960,2,1456074443980800042,1456708648746090496,1456074446497382402,'yacht','Cyd',0,0,0,0,0,0,0,0,0,0,NULL,0,0,1,0,NULL,0,0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(1456724280040488960,3,1456074443980800042,1456708648746090496,-1,'yacht','🤖 Pip',0,0,0,0,0,0,0,0,0,0,NULL,0,0,1,1,NULL,0,0,0,0,0,0,NULL);
CREATE TABLE served (
	id BIGINT NOT NULL, 
	CONSTRAINT pk_served PRIMARY KEY (id)
);
CREATE TABLE setups (
	channel_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	table_id BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	options TEXT NOT NULL, 
	manners TEXT NOT NULL, called_at BIGINT, 
	CONSTRAINT pk_setups PRIMARY KEY (channel_id)
);
INSERT INTO "setups" VALUES(1456708648746090496,1456074443980800042,1456724280040488960,'yacht','{"hints":false}','{"clock":0,"pace":"together","minutes":15}',NULL);
INSERT INTO "setups" VALUES(1456074443980800045,1456074443980800042,1456723726435749579,'aces','{"mode":"wins","lives":3,"dice":5,"starter":"die","until":"last"}','{"clock":30,"pace":"press","minutes":0}',1767380401000);
INSERT INTO "setups" VALUES(1456723761666457601,1456074443980800042,1456723726436245353,'aces','{"mode":"wins","lives":3,"dice":5,"starter":"die","until":"last"}','{"clock":30,"pace":"press","minutes":0}',NULL);
INSERT INTO "setups" VALUES(1456723761666457603,1456074443980800042,1456723726436054370,'aces','{"mode":"wins","lives":3,"dice":5,"starter":"die","until":"last"}','{"clock":30,"pace":"press","minutes":0}',NULL);
INSERT INTO "setups" VALUES(1456723915932958720,1456074443980800042,1456723915932958721,'mia','{"lives":3,"hints":true,"until":"first"}','{"clock":0,"pace":"press","minutes":0}',NULL);
INSERT INTO "setups" VALUES(1456723925999288320,1456074443980800042,1456723925999288321,'liarsdice','{"dice":5,"ones":"wild","hints":true,"until":"last"}','{"clock":0,"pace":"press","minutes":0}',NULL);
INSERT INTO "setups" VALUES(1456723936065617920,1456074443980800042,1456723936065617921,'pokerdice','{"mode":"wins","rounds":3,"ranking":"standard","ties":"share","faces":"pips","points":[50,40,30,25,20,10,5,0],"hints":true}','{"clock":0,"pace":"press","minutes":0}',NULL);
INSERT INTO "setups" VALUES(1456723946991779840,1456074443980800042,1456723946991779841,'yacht','{"hints":true}','{"clock":0,"pace":"press","minutes":0}',NULL);
INSERT INTO "setups" VALUES(1456723962951106560,1456074443980800042,1456724225559249363,'aces','{"mode":"wins","lives":3,"dice":5,"starter":"die","until":"last"}','{"clock":30,"pace":"press","minutes":0}',NULL);
CREATE TABLE sheets (
	day_id BIGINT NOT NULL, 
	seat INTEGER NOT NULL, 
	guild_id BIGINT NOT NULL, 
	player_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	mark TEXT, 
	points INTEGER DEFAULT '0' NOT NULL, 
	counts BOOLEAN DEFAULT 0 NOT NULL, 
	finished BOOLEAN DEFAULT 0 NOT NULL, 
	won BOOLEAN DEFAULT 0 NOT NULL, 
	given_away FLOAT, 
	log TEXT, 
	CONSTRAINT pk_sheets PRIMARY KEY (day_id, seat), 
	CONSTRAINT fk_sheets_day_id FOREIGN KEY(day_id) REFERENCES days (id) ON DELETE CASCADE, 
	CONSTRAINT uq_sheets_day_id UNIQUE (day_id, mark)
);
INSERT INTO "sheets" VALUES(1456074451530547201,0,1456074443980800042,1456074446497382400,'Ana',NULL,46,1,1,1,2.03643435748652478888e+02,'{"type":"run","throws":[{"round":1,"seat":0,"why":"turn","dice":[1,2,1,4,2]},{"round":2,"seat":0,"why":"turn","dice":[1,4,3,2,4]},{"round":3,"seat":0,"why":"turn","dice":[3,2,5,3,1]},{"round":4,"seat":0,"why":"turn","dice":[2,1,3,2,3]},{"round":5,"seat":0,"why":"turn","dice":[5,3,2,3,1]},{"round":6,"seat":0,"why":"turn","dice":[1,2,3,6,6]},{"round":7,"seat":0,"why":"turn","dice":[1,2,2,4,3]},{"round":8,"seat":0,"why":"turn","dice":[3,2,6,6,5]},{"round":9,"seat":0,"why":"turn","dice":[1,3,4,2,5]},{"round":10,"seat":0,"why":"turn","dice":[6,5,6,4,4]},{"round":11,"seat":0,"why":"turn","dice":[1,5,6,5,3]},{"round":12,"seat":0,"why":"turn","dice":[5,1,4,3,5]},{"round":13,"seat":0,"why":"turn","dice":[1,6,1,5,6]}],"moves":[{"after_throw":1,"seat":0,"move":"score:ones"},{"after_throw":2,"seat":0,"move":"score:twos"},{"after_throw":3,"seat":0,"move":"score:threes"},{"after_throw":4,"seat":0,"move":"score:fours"},{"after_throw":5,"seat":0,"move":"score:fives"},{"after_throw":6,"seat":0,"move":"score:sixes"},{"after_throw":7,"seat":0,"move":"score:three_of_a_kind"},{"after_throw":8,"seat":0,"move":"score:four_of_a_kind"},{"after_throw":9,"seat":0,"move":"score:full_house"},{"after_throw":10,"seat":0,"move":"score:small_straight"},{"after_throw":11,"seat":0,"move":"score:large_straight"},{"after_throw":12,"seat":0,"move":"score:yacht"},{"after_throw":13,"seat":0,"move":"score:chance"}],"finished":true}');
INSERT INTO "sheets" VALUES(1456074451530547201,1,1456074443980800042,1456074446497382401,'Ben',NULL,12,1,0,0,NULL,'{"type":"run","throws":[{"round":1,"seat":1,"why":"turn","dice":[3,5,2,1,5]},{"round":2,"seat":1,"why":"turn","dice":[6,3,3,1,2]},{"round":3,"seat":1,"why":"turn","dice":[3,6,3,3,4]},{"round":4,"seat":1,"why":"turn","dice":[6,4,1,1,2]}],"moves":[{"after_throw":1,"seat":1,"move":"score:ones"},{"after_throw":2,"seat":1,"move":"score:twos"},{"after_throw":3,"seat":1,"move":"score:threes"}]}');
INSERT INTO "sheets" VALUES(1456723781799116800,0,1456074443980800042,1456074446497382400,'Ana','e6dcf20236ba14e8',59,1,1,0,1.97158367352092596998e+02,'{"type":"run","throws":[{"round":1,"seat":0,"why":"turn","dice":[5,4,2,4,3]},{"round":2,"seat":0,"why":"turn","dice":[1,3,2,4,2]},{"round":3,"seat":0,"why":"turn","dice":[2,4,4,5,3]},{"round":4,"seat":0,"why":"turn","dice":[4,1,1,5,4]},{"round":5,"seat":0,"why":"turn","dice":[5,4,1,5,1]},{"round":6,"seat":0,"why":"turn","dice":[5,6,4,6,6]},{"round":7,"seat":0,"why":"turn","dice":[6,4,5,5,1]},{"round":8,"seat":0,"why":"turn","dice":[1,5,6,5,6]},{"round":9,"seat":0,"why":"turn","dice":[5,2,1,1,5]},{"round":10,"seat":0,"why":"turn","dice":[3,2,2,2,2]},{"round":11,"seat":0,"why":"turn","dice":[4,4,6,2,4]},{"round":12,"seat":0,"why":"turn","dice":[4,2,3,4,3]},{"round":13,"seat":0,"why":"turn","dice":[6,6,2,1,1]}],"moves":[{"after_throw":1,"seat":0,"move":"score:ones"},{"after_throw":2,"seat":0,"move":"score:twos"},{"after_throw":3,"seat":0,"move":"score:threes"},{"after_throw":4,"seat":0,"move":"score:fours"},{"after_throw":5,"seat":0,"move":"score:fives"},{"after_throw":6,"seat":0,"move":"score:sixes"},{"after_throw":7,"seat":0,"move":"score:three_of_a_kind"},{"after_throw":8,"seat":0,"move":"score:four_of_a_kind"},{"after_throw":9,"seat":0,"move":"score:full_house"},{"after_throw":10,"seat":0,"move":"score:small_straight"},{"after_throw":11,"seat":0,"move":"score:large_straight"},{"after_throw":12,"seat":0,"move":"score:yacht"},{"after_throw":13,"seat":0,"move":"score:chance"}],"finished":true}');
INSERT INTO "sheets" VALUES(1456723781799116800,1,1456074443980800042,1456074446497382401,'Ben','d4f36fdc4db7322f',0,0,0,0,NULL,NULL);
CREATE TABLE spent_numbers (
	guild_id BIGINT NOT NULL, 
	highest INTEGER NOT NULL, 
	CONSTRAINT pk_spent_numbers PRIMARY KEY (guild_id)
);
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
INSERT INTO "tables" VALUES(1456723726436245353,1456074443980800042,1456723761666457601,24,0,'aces','{"id":1456723726436245353,"guild":1456074443980800042,"channel":1456723761666457601,"game_key":"aces","options":{"mode":"wins","lives":3,"dice":5,"starter":"die","until":"last"},"manners":{"clock":30,"pace":"press","minutes":0},"secret":"uZ6DBt2nSKYeApqKP0FbAkoUbPDZipjhz5mWYflnva8=","host":1456074446497382409,"seats":[{"player":1456074446497382409,"name":"Hana","dealt_in":true,"timeouts":1,"faces":[5,2,6,5,3,5]},{"player":1456074446497382407,"name":"Fay","dealt_in":true,"timeouts":1,"faces":[3,5,2,1,0,1]},{"player":1456074446497382408,"name":"Gus","dealt_in":true,"timeouts":1,"faces":[5,2,2,3,4,1]},{"player":1456074446497382400,"name":"Ana","dealt_in":true,"timeouts":1,"faces":[0,5,1,2,1,0]}],"last_press":1767380413600,"language":"en","queued":[],"left_out":[],"offer":"aces","champions":[],"parent":1456074443980800045,"changes":0,"refits":0,"house_rules":{},"barred":[],"forgotten":[],"may_call":true,"may_split":false,"split":null,"side_tables":[],"night":null,"handled":[1456723776765952000,1456723779282534400],"salt":"1456723761666457606","drawn":64,"state":{"round":1,"turn":3,"turns_played":5,"playing":[0,1,2,3],"scores":[{},{},{},{}],"hidden":[],"verdict":null,"winners":null,"options":{"mode":"wins","lives":3,"dice":5,"starter":"die","until":"last"},"dice":[1,2,0,5],"middle":12,"last_turns":[{"seat":3,"left":0,"right":2,"throws":[[2,2,4,2,2,2],[3]]},{"seat":0,"left":1,"right":3,"throws":[[1,3,3,6,1,6,5,2,4,2],[4,3,4,5,6],[5,3,4,3],[3,1,6],[4,1],[6]]},{"seat":1,"left":2,"right":0,"throws":[[1,2,2,4,1,3,1,2],[6,2],[3]]},{"seat":2,"left":3,"right":1,"throws":[[1,1,4,1,5,3],[2,1]]}],"starter_throws":[[{"round":1,"seat":0,"why":"starter","dice":[1]},{"round":1,"seat":1,"why":"starter","dice":[2]},{"round":1,"seat":2,"why":"starter","dice":[5]},{"round":1,"seat":3,"why":"starter","dice":[5]}],[{"round":1,"seat":2,"why":"starter","dice":[5]},{"round":1,"seat":3,"why":"starter","dice":[4]}]],"bequest":null},"unrevealed":[],"rounds_called_off":0,"step":7,"turn_number":6,"turn_begun":false,"waiting_since":1767380533600,"delayed":0,"paused":null,"paused_by":null,"paused_at":0,"previous":null,"undo":null,"motion":null,"notices":[{"seat":3,"what":"timed out","turns_shown":3},{"seat":0,"what":"timed out","turns_shown":2},{"seat":1,"what":"timed out","turns_shown":1},{"seat":2,"what":"timed out","turns_shown":0}],"idle_tap":null,"missed_reactions":false,"ending":null,"results":[],"screen":{"page":1,"message":1456723776765952001,"pinged_turn":6,"ping":1456724345513574400},"runs":[],"unsaved":[]}');
INSERT INTO "tables" VALUES(1456723726436054370,1456074443980800042,1456723761666457603,2,0,'aces','{"id":1456723726436054370,"guild":1456074443980800042,"channel":1456723761666457603,"game_key":"aces","options":{"mode":"wins","lives":3,"dice":5,"starter":"die","until":"last"},"manners":{"clock":30,"pace":"press","minutes":0},"secret":"3w5zN0IME/j11A9s4HnRuYc3bwe8uBKH/cjAOI/ogcM=","host":1456074446497382406,"seats":[{"player":1456074446497382406,"name":"Eli"},{"player":1456074446497382402,"name":"Cyd"},{"player":1456074446497382403,"name":"Dora"},{"player":1456074446497382401,"name":"Ben"}],"last_press":1767380409400,"language":"en","queued":[],"left_out":[],"offer":"aces","champions":[],"parent":1456074443980800045,"changes":0,"refits":0,"house_rules":{},"barred":[],"forgotten":[],"may_call":true,"may_split":false,"split":null,"side_tables":[],"night":null,"handled":[],"salt":"","drawn":0,"state":null,"unrevealed":[],"rounds_called_off":0,"step":0,"turn_number":0,"turn_begun":false,"waiting_since":0,"delayed":0,"paused":null,"paused_by":null,"paused_at":0,"previous":null,"undo":null,"motion":null,"notices":[],"idle_tap":null,"missed_reactions":false,"ending":null,"results":[],"screen":{"message":1456723761666457605},"runs":[],"unsaved":[]}');
INSERT INTO "tables" VALUES(1456723915932958721,1456074443980800042,1456723915932958720,7,0,'mia','{"id":1456723915932958721,"guild":1456074443980800042,"channel":1456723915932958720,"game_key":"mia","options":{"lives":3,"hints":true,"until":"first"},"manners":{"clock":0,"pace":"press","minutes":0},"secret":"oGYZcO8/bfAUje1+ijSIjTlsqzuA0n9Y3xEaOz3yRa0=","host":1456074446497382400,"seats":[{"player":1456074446497382400,"name":"Ana","dealt_in":true,"faces":[1,0,0,0,0,0]},{"player":1456074446497382401,"name":"Ben","dealt_in":true,"faces":[0,0,1,0,0,0]}],"last_press":1767380447980,"language":"en","queued":[],"left_out":[],"offer":null,"champions":[],"parent":null,"changes":0,"refits":0,"house_rules":{},"barred":[],"forgotten":[],"may_call":true,"may_split":true,"split":null,"side_tables":[],"night":null,"handled":[1456723918449541120,1456723920966123520,1456723923482705920],"salt":"1456723915932958722","drawn":4,"state":{"round":1,"turn":1,"turns_played":0,"playing":[0,1],"scores":[{"lives":3},{"lives":3}],"hidden":[{"seat":1,"dice":[2,3]}],"verdict":null,"winners":null,"options":{"lives":3,"hints":true,"until":"first"},"claims":[],"must_claim":true,"gave_up":false},"unrevealed":[{"round":1,"seat":1,"why":"turn","dice":[2,3]}],"rounds_called_off":0,"step":2,"turn_number":1,"turn_begun":true,"waiting_since":1767380447980,"delayed":0,"paused":null,"paused_by":null,"paused_at":0,"previous":null,"undo":null,"motion":null,"notices":[],"idle_tap":null,"missed_reactions":false,"ending":null,"results":[],"screen":{"page":1,"message":1456723920966123521},"runs":[],"unsaved":[]}');
INSERT INTO "tables" VALUES(1456723925999288321,1456074443980800042,1456723925999288320,9,0,'liarsdice','{"id":1456723925999288321,"guild":1456074443980800042,"channel":1456723925999288320,"game_key":"liarsdice","options":{"dice":5,"ones":"wild","hints":true,"until":"last"},"manners":{"clock":0,"pace":"press","minutes":0},"secret":"qQgCOJp4zcKUkqh190rG86ogL0rZiS/tdVmABbrEimo=","host":1456074446497382400,"seats":[{"player":1456074446497382400,"name":"Ana","dealt_in":true},{"player":1456074446497382401,"name":"Ben","dealt_in":true}],"last_press":1767380450380,"language":"en","queued":[],"left_out":[],"offer":null,"champions":[],"parent":null,"changes":0,"refits":0,"house_rules":{},"barred":[],"forgotten":[],"may_call":true,"may_split":true,"split":null,"side_tables":[],"night":null,"handled":[1456723928515870720,1456723931032453120,1456723933549035520],"salt":"1456723925999288322","drawn":14,"state":{"round":1,"turn":0,"turns_played":1,"playing":[0,1],"scores":[{"lives":5},{"lives":5}],"hidden":[{"seat":0,"dice":[1,1,3,5,5]},{"seat":1,"dice":[3,1,1,3,2]}],"verdict":null,"winners":null,"options":{"dice":5,"ones":"wild","hints":true,"until":"last"},"bids":[[1,[1,2]]]},"unrevealed":[{"round":1,"seat":0,"why":"starter","dice":[4]},{"round":1,"seat":1,"why":"starter","dice":[4]},{"round":1,"seat":0,"why":"starter","dice":[1]},{"round":1,"seat":1,"why":"starter","dice":[2]},{"round":1,"seat":0,"why":"turn","dice":[1,1,3,5,5]},{"round":1,"seat":1,"why":"turn","dice":[3,1,1,3,2]}],"rounds_called_off":0,"step":3,"turn_number":2,"turn_begun":false,"waiting_since":1767380450380,"delayed":0,"paused":null,"paused_by":null,"paused_at":0,"previous":null,"undo":null,"motion":null,"notices":[],"idle_tap":null,"missed_reactions":false,"ending":null,"results":[],"screen":{"page":1,"message":1456723931032453121,"pinged_turn":2,"ping":1456723996463595520},"runs":[],"unsaved":[]}');
INSERT INTO "tables" VALUES(1456723936065617921,1456074443980800042,1456723936065617920,9,0,'pokerdice','{"id":1456723936065617921,"guild":1456074443980800042,"channel":1456723936065617920,"game_key":"pokerdice","options":{"mode":"wins","rounds":3,"ranking":"standard","ties":"share","faces":"pips","points":[50,40,30,25,20,10,5,0],"hints":true},"manners":{"clock":0,"pace":"press","minutes":0},"secret":"noJr1vCokOpHynOOtIwU7FNnbaQ/npkZh42XL5pFHaE=","host":1456074446497382400,"seats":[{"player":1456074446497382400,"name":"Ana","dealt_in":true,"faces":[2,1,0,1,0,1]},{"player":1456074446497382401,"name":"Ben","dealt_in":true}],"last_press":1767380456190,"language":"en","queued":[],"left_out":[],"offer":null,"champions":[],"parent":null,"changes":0,"refits":0,"house_rules":{},"barred":[],"forgotten":[],"may_call":true,"may_split":true,"split":null,"side_tables":[],"night":null,"handled":[1456723938582200320,1456723941098782720,1456723944475197440,1456723957917941760],"salt":"1456723936065617922","drawn":5,"state":{"round":1,"turn":0,"turns_played":0,"playing":[0,1],"scores":[{},{}],"hidden":[],"verdict":null,"winners":null,"dice":[4,2,1,1,6],"held":[2],"throws":1,"options":{"mode":"wins","rounds":3,"ranking":"standard","ties":"share","faces":"pips","points":[50,40,30,25,20,10,5,0],"hints":true},"starter":0,"hands":[],"in_one_throw":[],"roll_off":[]},"unrevealed":[],"rounds_called_off":0,"step":2,"turn_number":1,"turn_begun":true,"waiting_since":1767380452985,"delayed":0,"paused":null,"paused_by":null,"paused_at":0,"previous":null,"undo":null,"motion":null,"notices":[],"idle_tap":null,"missed_reactions":false,"ending":null,"results":[],"screen":{"page":1,"message":1456723941098782721,"has_reactions":true},"runs":[],"unsaved":[]}');
INSERT INTO "tables" VALUES(1456723946991779841,1456074443980800042,1456723946991779840,11,0,'yacht','{"id":1456723946991779841,"guild":1456074443980800042,"channel":1456723946991779840,"game_key":"yacht","options":{"hints":true},"manners":{"clock":0,"pace":"press","minutes":0},"secret":"MFMX/u1nQLm9dCXcsD3gS/Ck8h4K3D6+9oIrVdRtROU=","host":1456074446497382400,"seats":[{"player":1456074446497382400,"name":"Ana","dealt_in":true,"faces":[1,0,2,0,2,0]},{"player":1456074446497382401,"name":"Ben","dealt_in":true}],"last_press":1767380456790,"language":"en","queued":[],"left_out":[],"offer":null,"champions":[],"parent":null,"changes":0,"refits":0,"house_rules":{},"barred":[],"forgotten":[],"may_call":true,"may_split":true,"split":null,"side_tables":[],"night":null,"handled":[1456723949508362240,1456723952024944640,1456723955401359360,1456723960434524160],"salt":"1456723946991779842","drawn":5,"state":{"round":1,"turn":1,"turns_played":1,"playing":[0,1],"scores":[{"points":17,"best_hand":96},{}],"hidden":[],"verdict":null,"winners":null,"dice":[],"held":[],"throws":0,"options":{"hints":true},"sheets":[{"boxes":[null,null,null,null,null,null,null,null,null,null,null,null,17],"jokers":0},{"boxes":[null,null,null,null,null,null,null,null,null,null,null,null,null],"jokers":0}],"last":{"seat":0,"box":"chance","dice":[3,1,3,5,5],"gain":17}},"unrevealed":[],"rounds_called_off":0,"step":4,"turn_number":2,"turn_begun":false,"waiting_since":1767380456790,"delayed":0,"paused":null,"paused_by":null,"paused_at":0,"previous":null,"undo":{"state":{"round":1,"turn":0,"turns_played":0,"playing":[0,1],"scores":[{},{}],"hidden":[],"verdict":null,"winners":null,"dice":[3,1,3,5,5],"held":[],"throws":1,"options":{"hints":true},"sheets":[{"boxes":[null,null,null,null,null,null,null,null,null,null,null,null,null],"jokers":0},{"boxes":[null,null,null,null,null,null,null,null,null,null,null,null,null],"jokers":0}],"last":null},"previous":null,"waiting_since":1767380455590,"delayed":0,"made_at":1767380456790,"entries":1},"motion":null,"notices":[],"idle_tap":null,"missed_reactions":false,"ending":null,"results":[],"screen":{"page":1,"message":1456723952024944641,"has_reactions":true,"pinged_turn":2,"ping":1456724023349084160},"runs":[],"unsaved":[]}');
INSERT INTO "tables" VALUES(1456724225559249363,1456074443980800042,1456723962951106560,4,0,'aces','{"id":1456724225559249363,"guild":1456074443980800042,"channel":1456723962951106560,"game_key":"aces","options":{"mode":"wins","lives":3,"dice":5,"starter":"die","until":"last"},"manners":{"clock":30,"pace":"press","minutes":0},"secret":"qDOzuE4PJ/n3qRC2tmg0gPyRuu+uF5v3WTQPbPbB+YE=","host":0,"seats":[],"last_press":1767380520000,"language":"en","queued":[],"left_out":[],"offer":"aces","champions":[],"parent":null,"changes":0,"refits":0,"house_rules":{},"barred":[],"forgotten":[],"may_call":true,"may_split":true,"split":null,"side_tables":[],"night":{"opened_at":1767380520000,"role":1456074589900636160,"owes_call":false},"handled":[],"salt":"","drawn":0,"state":null,"unrevealed":[],"rounds_called_off":0,"step":0,"turn_number":0,"turn_begun":false,"waiting_since":0,"delayed":0,"paused":null,"paused_by":null,"paused_at":0,"previous":null,"undo":null,"motion":null,"notices":[],"idle_tap":null,"missed_reactions":false,"ending":null,"results":[],"screen":{"message":1456724225556480000,"call":1456724225556480001},"runs":[],"unsaved":[]}');
INSERT INTO "tables" VALUES(1456724280040488960,1456074443980800042,1456708648746090496,13,0,'yacht','{"id":1456724280040488960,"guild":1456074443980800042,"channel":1456708648746090496,"game_key":"yacht","options":{"hints":false},"manners":{"clock":0,"pace":"together","minutes":15},"secret":"DTh91FzjAelKJZmr9f2ZMB2PqU0Tq75Ioa5rlmgcNPk=","host":1456074446497382400,"seats":[{"player":1456074446497382400,"name":"Ana","dealt_in":true},{"player":1456074446497382401,"name":"Ben","dealt_in":true},{"player":1456074446497382402,"name":"Cyd","dealt_in":true,"left":true,"left_at":[1,1]},{"player":-1,"name":"🤖 Pip","dealt_in":true}],"last_press":1767380535595,"language":"en","queued":[],"left_out":[],"offer":null,"champions":[],"parent":null,"changes":0,"refits":0,"house_rules":{},"barred":[],"forgotten":[],"may_call":true,"may_split":true,"split":null,"side_tables":[],"night":null,"handled":[1456724282557071360,1456724285073653760,1456724287590236160,1456724290966650880,1456724334797127680],"salt":"1456724280040488961","drawn":0,"state":{"round":1,"turn":0,"turns_played":0,"playing":[0,1,3],"scores":[{},{},{},{}],"hidden":[],"verdict":null,"winners":null,"pauses":[]},"unrevealed":[],"rounds_called_off":0,"step":1,"turn_number":0,"turn_begun":false,"waiting_since":1767380551595,"delayed":16000,"paused":null,"paused_by":null,"paused_at":0,"previous":null,"undo":null,"motion":null,"notices":[{"seat":2,"what":"left","turns_shown":0}],"idle_tap":null,"missed_reactions":false,"ending":null,"results":[],"screen":{"page":1,"message":1456724290966650881},"runs":[],"unsaved":[]}');
CREATE TABLE tallies (
	guild_id BIGINT NOT NULL, 
	player_id BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	results INTEGER DEFAULT '0' NOT NULL, 
	stars INTEGER DEFAULT '0' NOT NULL, 
	matches INTEGER DEFAULT '0' NOT NULL, 
	wins INTEGER DEFAULT '0' NOT NULL, 
	round_wins INTEGER DEFAULT '0' NOT NULL, 
	lives_lost INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_tallies PRIMARY KEY (guild_id, player_id, game)
)
 WITHOUT ROWID

;
INSERT INTO "tallies" VALUES(1456074443980800042,-1,'pokerdice',1,0,1,1,0,0);
INSERT INTO "tallies" VALUES(1456074443980800042,1456074446497382400,'aces',1,0,1,0,0,2);
INSERT INTO "tallies" VALUES(1456074443980800042,1456074446497382400,'pokerdice',2,0,2,0,0,0);
INSERT INTO "tallies" VALUES(1456074443980800042,1456074446497382401,'aces',1,2,1,1,0,0);
INSERT INTO "tallies" VALUES(1456074443980800042,1456074446497382401,'pokerdice',2,0,2,0,0,0);
INSERT INTO "tallies" VALUES(1456074443980800042,1456074446497382402,'aces',1,1,1,0,0,1);
INSERT INTO "tallies" VALUES(1456074443980800042,1456074446497382402,'pokerdice',3,2,3,1,1,0);
INSERT INTO "tallies" VALUES(1456074443980800042,1456074446497382403,'pokerdice',1,1,1,1,1,0);
CREATE TABLE threads (
	id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	CONSTRAINT pk_threads PRIMARY KEY (id)
);
INSERT INTO "threads" VALUES(1456723761666457601,1456074443980800042,1456074443980800045);
INSERT INTO "threads" VALUES(1456723761666457603,1456074443980800042,1456074443980800045);
CREATE TABLE zones (
	guild_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_zones PRIMARY KEY (guild_id)
);
INSERT INTO "zones" VALUES(1456074443980800042,'Europe/Berlin');
CREATE INDEX ix_queued_player ON queued (player_id);
CREATE INDEX ix_setups_guild ON setups (guild_id, table_id);
CREATE INDEX ix_seats_standings ON seats (guild_id, player_id, ended_at, match_id, seat, voided, ahead_of, wins, matches, survived, best_hand, ranked, stars);
CREATE INDEX ix_seats_sheets ON seats (guild_id, player_id, full_sheet) WHERE full_sheet IS NOT NULL;
CREATE INDEX ix_evenings_guild ON evenings (guild_id, began_at);
CREATE INDEX ix_matches_ended ON matches (guild_id, ended_at, id);
CREATE UNIQUE INDEX ix_matches_number ON matches (guild_id, number);
CREATE INDEX ix_matches_channel ON matches (channel_id, ended_at);
CREATE INDEX ix_matches_evening ON matches (evening_id, ended_at);
CREATE INDEX ix_players_player ON players (player_id);
CREATE UNIQUE INDEX ix_days_open ON days (guild_id) WHERE closed_at IS NULL;
CREATE INDEX ix_sheets_player ON sheets (guild_id, player_id);
CREATE INDEX ix_threads_channel ON threads (channel_id);
COMMIT;
