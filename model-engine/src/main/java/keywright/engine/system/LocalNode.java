package keywright.engine.system;

import java.net.InetSocketAddress;
import java.util.List;
import java.util.UUID;
import java.util.stream.LongStream;

/**
 * The engine as a node that clients connect to.
 *
 * @param address where it listens
 */
public record LocalNode(UUID hostId, String datacenter, InetSocketAddress address, QueryTraces traces) {
    private static final int VNODES = 16;

    /** Cassandra's default number of tokens, spread evenly over the ring. */
    public List<Long> tokens() {
        long step = Long.MAX_VALUE / (VNODES / 2);
        return LongStream.range(0, VNODES)
                .mapToObj(vnode -> Long.MIN_VALUE + step / 2 + vnode * step)
                .toList();
    }
}
