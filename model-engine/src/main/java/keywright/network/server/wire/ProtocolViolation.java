package keywright.network.server.wire;

/** A client broke the protocol. It is told so, and its connection ends. */
public final class ProtocolViolation extends RuntimeException {
    private static final long serialVersionUID = 1;

    public ProtocolViolation(String message) {
        super(message, null, false, false);
    }
}
