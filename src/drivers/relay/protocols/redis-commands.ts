// Redis's commands, by the flags that its own COMMAND gives them.
const setOf = (names: string) => new Set(names.toUpperCase().split(/\s+/))

export const WRITES = setOf(`append bitfield bitop blmove blmpop blpop brpop brpoplpush bzmpop bzpopmax bzpopmin copy
decr decrby del expire expireat flushall flushdb geoadd georadius georadiusbymember geosearchstore getdel getex getset
hdel hincrby hincrbyfloat hmset hset hsetnx incr incrby incrbyfloat linsert lmove lmpop lpop lpush lpushx lrem lset
ltrim migrate move mset msetnx persist pexpire pexpireat pfadd pfdebug pfmerge psetex rename renamenx restore
restore-asking rpop rpoplpush rpush rpushx sadd sdiffstore set setbit setex setnx setrange sinterstore smove sort spop
srem sunionstore swapdb unlink xack xadd xautoclaim xclaim xdel xreadgroup xsetid xtrim zadd zdiffstore zincrby
zinterstore zmpop zpopmax zpopmin zrangestore zrem zremrangebylex zremrangebyrank zremrangebyscore zunionstore`)

/** Those that a server answers while it loads its data. */
export const WHILE_LOADING = setOf(`acl auth client command config debug discard echo exec hello info lastsave monitor
multi psubscribe publish punsubscribe quit readonly readwrite replconf reset role select shutdown spublish ssubscribe
subscribe sunsubscribe time unsubscribe unwatch watch`)

/** Those with which a worker waits for its next job. */
export const CONSUMING = /^(B[LRZ]M?POP|BLMOVE|XREAD)/

/** Those that a client sends by itself, to open a connection or keep it alive. */
export const UPKEEP = setOf('auth client cluster echo hello info ping role select sentinel')
