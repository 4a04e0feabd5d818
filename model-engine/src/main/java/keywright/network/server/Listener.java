package keywright.network.server;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFactory;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.nio.NioEventLoopGroup;
import io.netty.channel.socket.InternetProtocolFamily;
import io.netty.channel.socket.SocketChannel;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.util.NetUtil;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.spi.SelectorProvider;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.network.server.wire.FrameDecoder;

/** The listening socket, and the threads that serve its connections. None of them keeps the JVM alive. */
@SuppressWarnings("FutureReturnValueIgnored") // Closing a channel cannot fail in a way that matters.
final class Listener implements AutoCloseable {
    static final InetAddress LOOPBACK = NetUtil.LOCALHOST4;

    private static final int MOST_CONNECTIONS = 1000;
    private static final int WORKERS = Math.max(8, Runtime.getRuntime().availableProcessors());

    private final EventLoopGroup network =
            new NioEventLoopGroup(1, new DefaultThreadFactory("keywright-network", true));
    /** Their queue is short, since each connection puts only a few requests in it. After closing, requests are dropped. */
    private final ExecutorService workers = new ThreadPoolExecutor(
            WORKERS,
            WORKERS,
            0,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            new DefaultThreadFactory("keywright-request", true),
            new ThreadPoolExecutor.DiscardPolicy());

    private final Channel socket;

    /** Takes the port, but accepts nobody until {@link #open}. Throws a {@link Refusal} if the port cannot be had. */
    Listener(ServedNode node, int port) {
        ChannelFactory<NioServerSocketChannel> sockets =
                () -> new NioServerSocketChannel(SelectorProvider.provider(), InternetProtocolFamily.IPv4);
        ChannelFuture bound = new ServerBootstrap()
                .group(network)
                .channelFactory(sockets)
                .option(ChannelOption.AUTO_READ, false)
                .childOption(ChannelOption.ALLOCATOR, FrameDecoder.HEAP)
                .childHandler(new ChannelInitializer<SocketChannel>() {
                    @Override
                    protected void initChannel(SocketChannel channel) {
                        accept(node, channel);
                    }
                })
                .bind(LOOPBACK, port)
                .awaitUninterruptibly();
        if (!bound.isSuccess()) {
            close();
            throw new Refusal(
                    ErrorCode.PORT_UNAVAILABLE,
                    "Port " + port + " cannot be used: " + bound.cause().getMessage() + ".",
                    "Stop what listens there, or choose another port. Port 0 picks a free one.");
        }
        socket = bound.channel();
    }

    private void accept(ServedNode node, SocketChannel channel) {
        if (node.connections().size() >= MOST_CONNECTIONS) {
            channel.close();
            return;
        }
        FrameDecoder decoder = new FrameDecoder();
        ClientConnection connection = new ClientConnection(node, workers, channel, decoder);
        node.connections().add(connection);
        channel.pipeline().addLast(decoder, connection);
    }

    InetSocketAddress address() {
        return (InetSocketAddress) socket.localAddress();
    }

    void open() {
        socket.config().setAutoRead(true);
    }

    /** Returns when the port is free and every connection has ended. */
    @Override
    public void close() {
        workers.shutdownNow();
        try {
            workers.awaitTermination(5, TimeUnit.SECONDS);
        } catch (InterruptedException impatient) {
            Thread.currentThread().interrupt();
        }
        network.shutdownGracefully(0, 5, TimeUnit.SECONDS).awaitUninterruptibly();
    }
}
