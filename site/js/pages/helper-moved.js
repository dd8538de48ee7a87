// GAME/table/ leads on to the guide's page, with any rules that its address has.

location.replace(`../guide/?score${location.search.replace("?", "&")}${location.hash}`);
