package keywright.network.server;

import static java.util.Objects.requireNonNull;

import com.datastax.oss.protocol.internal.Frame;
import com.datastax.oss.protocol.internal.Message;
import com.datastax.oss.protocol.internal.ProtocolConstants.EventType;
import com.datastax.oss.protocol.internal.ProtocolConstants.Opcode;
import com.datastax.oss.protocol.internal.request.Register;
import com.datastax.oss.protocol.internal.request.Startup;
import com.datastax.oss.protocol.internal.response.Ready;
import com.datastax.oss.protocol.internal.response.Supported;
import com.datastax.oss.protocol.internal.response.event.SchemaChangeEvent;
import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.socket.SocketChannel;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.LongAdder;
import keywright.engine.plan.SystemKeyspaces;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.Identifier;
import keywright.network.server.wire.FrameDecoder;
import keywright.network.server.wire.Framing;
import keywright.network.server.wire.ProtocolViolation;
import org.jspecify.annotations.Nullable;

/**
 * One client's connection: its handshake, and the flow of its requests to the workers and back. Requests begin only
 * while the client takes its answers, and nothing more is read while any waits, so a client that stops reading holds
 * only a few answers in memory. Its state belongs to the channel's thread.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A write that fails closes the channel.
final class ClientConnection extends SimpleChannelInboundHandler<Object> {
    private static final int MOST_RUNNING = 8;
    private static final int MOST_UNREAD_EVENTS = 1000;
    private static final int EVENT_STREAM = -1;
    private static final Set<String> EVENT_TYPES =
            Set.of(EventType.SCHEMA_CHANGE, EventType.STATUS_CHANGE, EventType.TOPOLOGY_CHANGE);

    /** How long a client has to read its last error. Closing at once could discard it with the input that is unread. */
    private static final Duration LINGER = Duration.ofSeconds(2);

    private final ServedNode node;
    private final Executor workers;
    private final SocketChannel channel;
    private final FrameDecoder decoder;
    private final Queue<Object> waiting = new ArrayDeque<>();
    private final AtomicReference<@Nullable Identifier> keyspace = new AtomicReference<>();
    private final LongAdder requests = new LongAdder();
    private volatile @Nullable Handshake handshake;
    private Framing framing = Framing.BARE;
    private int running;
    private int unreadEvents;
    private boolean wantsSchemaEvents;
    private boolean isEnding;

    private record Handshake(int version, Map<String, String> options, InetSocketAddress client) {}

    ClientConnection(ServedNode node, Executor workers, SocketChannel channel, FrameDecoder decoder) {
        this.node = node;
        this.workers = workers;
        this.channel = channel;
        this.decoder = decoder;
    }

    /** Empty until the client has sent STARTUP. Any thread may call it. */
    Optional<ConnectedClient> client() {
        return Optional.ofNullable(handshake).map(agreed -> {
            Map<String, String> options = agreed.options();
            String driver = options.getOrDefault("DRIVER_NAME", "") + " " + options.getOrDefault("DRIVER_VERSION", "");
            return new ConnectedClient(
                    agreed.client(),
                    driver.strip(),
                    options.getOrDefault("APPLICATION_NAME", ""),
                    agreed.version(),
                    requests.sum());
        });
    }

    /** Any thread may call it. */
    void announce(SchemaChangeEvent event) {
        channel.eventLoop().execute(() -> {
            if (!wantsSchemaEvents) {
                return;
            }
            unreadEvents = channel.isWritable() ? 0 : unreadEvents + 1;
            if (unreadEvents > MOST_UNREAD_EVENTS) {
                channel.close();
            } else {
                send(event, requireNonNull(handshake).version(), EVENT_STREAM);
            }
        });
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, Object input) {
        if (!isEnding) {
            waiting.add(input);
            advance();
        }
    }

    @Override
    public void channelWritabilityChanged(ChannelHandlerContext context) {
        channel.eventLoop().execute(this::advance);
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        node.connections().remove(this);
        waiting.clear();
    }

    /** The client has gone, as a rule. */
    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        channel.close();
    }

    private void advance() {
        while (!waiting.isEmpty() && running < MOST_RUNNING && channel.isWritable()) {
            Object input = waiting.remove();
            if (input instanceof FrameDecoder.Unreadable fault) {
                end(fault.reason(), fault.version(), fault.stream());
            } else {
                begin((Frame) input);
            }
        }
        channel.config().setAutoRead(waiting.isEmpty());
    }

    private void begin(Frame request) {
        try {
            int opcode = request.message.opcode;
            if (opcode == Opcode.OPTIONS) {
                send(supported(request.protocolVersion), request.protocolVersion, request.streamId);
            } else if (handshake == null) {
                start(request);
            } else if (request.message instanceof Register register) {
                register(register);
                send(new Ready(), request.protocolVersion, request.streamId);
            } else if (opcode == Opcode.STARTUP || opcode == Opcode.AUTH_RESPONSE) {
                throw new ProtocolViolation("The connection has been started already.");
            } else {
                running++;
                requests.increment();
                Framing agreed = framing;
                workers.execute(() -> answer(request, agreed));
            }
        } catch (ProtocolViolation violation) {
            end(String.valueOf(violation.getMessage()), request.protocolVersion, request.streamId);
        }
    }

    private static Message supported(int version) {
        return new Supported(Map.of(
                Startup.CQL_VERSION_KEY,
                List.of(SystemKeyspaces.CQL_VERSION),
                Startup.COMPRESSION_KEY,
                Framing.compressions(version),
                "PROTOCOL_VERSIONS",
                List.of("4/v4", "5/v5")));
    }

    /** No password is asked for. A driver that has one then connects without it. */
    private void start(Frame request) {
        if (!(request.message instanceof Startup startup)) {
            throw new ProtocolViolation("A connection begins with STARTUP or OPTIONS.");
        }
        Map<String, String> options = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        options.putAll(startup.options);
        if (!options.containsKey(Startup.CQL_VERSION_KEY)) {
            throw new ProtocolViolation("STARTUP must give a CQL_VERSION.");
        }
        Framing agreed = Framing.agreed(request.protocolVersion, options.get(Startup.COMPRESSION_KEY));
        send(new Ready(), request.protocolVersion, request.streamId);
        framing = agreed;
        decoder.use(agreed);
        handshake = new Handshake(request.protocolVersion, options, channel.remoteAddress());
    }

    private void register(Register register) {
        if (!EVENT_TYPES.containsAll(register.eventTypes)) {
            throw new ProtocolViolation("REGISTER names an unknown kind of event.");
        }
        wantsSchemaEvents |= register.eventTypes.contains(EventType.SCHEMA_CHANGE);
    }

    /** Runs on a worker's thread. */
    private void answer(Frame request, Framing agreed) {
        Response response;
        ByteBuf bytes;
        try {
            response = new RequestExecution(node, keyspace, request).run();
            bytes = agreed.encode(response.toFrame(request.protocolVersion, request.streamId));
        } catch (ProtocolViolation violation) {
            channel.eventLoop()
                    .execute(() ->
                            end(String.valueOf(violation.getMessage()), request.protocolVersion, request.streamId));
            return;
        } catch (CancellationException serverIsClosing) {
            return;
        } catch (RuntimeException | AssertionError | StackOverflowError | OutOfMemoryError failure) {
            response = new Response(
                    failure instanceof Refusal refusal
                            ? ErrorMessages.of(refusal.diagnostic(), null, 0)
                            : ErrorMessages.bug(failure));
            bytes = agreed.encode(response.toFrame(request.protocolVersion, request.streamId));
        }
        deliver(bytes, response.isHeldBack());
    }

    private void deliver(ByteBuf answer, boolean isHeldBack) {
        Runnable write = () -> {
            running--;
            channel.writeAndFlush(answer);
            advance();
        };
        if (isHeldBack) {
            channel.eventLoop().schedule(write, 1, TimeUnit.MILLISECONDS);
        } else {
            channel.eventLoop().execute(write);
        }
    }

    private ChannelFuture send(Message message, int version, int stream) {
        return channel.writeAndFlush(framing.encode(new Response(message).toFrame(version, stream)));
    }

    private void end(String reason, int version, int stream) {
        isEnding = true;
        waiting.clear();
        send(ErrorMessages.protocolError(reason), version, stream).addListener(sent -> channel.shutdownOutput());
        channel.eventLoop().schedule(() -> channel.close(), LINGER.toMillis(), TimeUnit.MILLISECONDS);
    }
}
