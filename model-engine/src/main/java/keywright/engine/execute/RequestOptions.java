package keywright.engine.execute;

import java.util.Optional;
import java.util.OptionalLong;
import keywright.storage.Bytes;

/**
 * What a client of the native protocol may say of one request.
 *
 * @param pagingState where a read goes on, from {@link Outcome.Rows#pagingState}
 * @param timestamp in microseconds, for writes that have neither USING TIMESTAMP nor IF
 * @param nowInSeconds the time by which values expire, in place of the engine's
 */
public record RequestOptions(Optional<Bytes> pagingState, OptionalLong timestamp, OptionalLong nowInSeconds) {
    static final RequestOptions NONE = new RequestOptions(Optional.empty(), OptionalLong.empty(), OptionalLong.empty());

    long now(EngineClock clock) {
        return nowInSeconds.orElseGet(clock::seconds);
    }
}
