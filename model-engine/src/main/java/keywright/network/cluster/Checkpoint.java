package keywright.network.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.storage.StorageException;
import keywright.storage.project.AtomicFile;

/**
 * A file that says how far a backfill has come. It holds counts and a token, and no value of any row.
 *
 * @param job tells this backfill from any other; a file of another one is started over
 */
record Checkpoint(Path file, String job) {
    private static final String HEADING = "Keywright backfill ";
    private static final Pattern CONTENT = Pattern.compile(
            HEADING + "(\\S+)\\Rslice (\\d{1,3})\\Rafter (-?\\d{1,19})\\Rrows (\\d{1,18})\\Rkeyless (\\d{1,18})\\R");
    private static final int LONGEST = 1_000;

    /**
     * All before this has been copied.
     *
     * @param slice its number in {@link TokenSlice#ofRing}
     * @param after the last token of that slice whose partition is done
     */
    record Position(int slice, long after, long rows, long keyless) {}

    /** Throws a {@link Refusal} if the file is no backfill's, so that it is never overwritten. */
    Optional<Position> read() {
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        try {
            Matcher content =
                    CONTENT.matcher(Files.size(file) > LONGEST ? "" : new String(Files.readAllBytes(file), UTF_8));
            Position position = content.matches() ? positionOf(content) : null;
            if (position == null || !liesInRing(position)) {
                throw foreign();
            }
            return content.group(1).equals(job) ? Optional.of(position) : Optional.empty();
        } catch (NumberFormatException e) {
            throw foreign();
        } catch (IOException e) {
            throw StorageException.reading(file, e);
        }
    }

    private static Position positionOf(Matcher content) {
        return new Position(
                Integer.parseInt(content.group(2)),
                Long.parseLong(content.group(3)),
                Long.parseLong(content.group(4)),
                Long.parseLong(content.group(5)));
    }

    private static boolean liesInRing(Position position) {
        List<TokenSlice> ring = TokenSlice.ofRing();
        return position.slice() < ring.size()
                && position.after() >= ring.get(position.slice()).after()
                && position.after() <= ring.get(position.slice()).last();
    }

    private Refusal foreign() {
        return new Refusal(
                ErrorCode.FILE_EXISTS,
                file + " is not the checkpoint of a backfill.",
                "Remove it, or name another file.");
    }

    void write(Position position) {
        String content = HEADING + job + "\nslice " + position.slice() + "\nafter " + position.after() + "\nrows "
                + position.rows() + "\nkeyless " + position.keyless() + "\n";
        AtomicFile.write(file, content.getBytes(UTF_8));
    }

    void delete() {
        try {
            Files.deleteIfExists(file);
        } catch (IOException e) {
            throw StorageException.writing(file, e);
        }
    }
}
