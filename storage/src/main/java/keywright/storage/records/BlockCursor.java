package keywright.storage.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Reader;

/**
 * A place in a block, which {@link PlainLines} and the parser move on in turn. The parser reads from it, and is given one
 * line at a time, so that it holds nothing more when it has finished a record.
 */
final class BlockCursor extends Reader {
    /** Taking turns is given up once the parser has had this many lines more than were plain. */
    private static final int PATIENCE = 32;

    /** The parser refuses a field that is too long before it has read all of it, so a long line is decoded in pieces. */
    private static final int DECODED_AT_ONCE = 1 << 16;

    private final CsvBlock block;
    private int position;
    private long plainLines;
    private long parsedLines;

    // The bytes that are meant for the parser, and are not yet decoded.
    private int undecodedStart;
    private int undecodedEnd;

    private String decoded = "";
    private int given;
    private boolean exhausted;

    BlockCursor(CsvBlock block) {
        this.block = block;
    }

    int position() {
        return position;
    }

    boolean isAtEnd() {
        return position == block.length();
    }

    /** The line at which it stands, counting from 1, unless the parser has been given all that were left. */
    long line() {
        return plainLines + parsedLines + 1;
    }

    /** How many lines the parser has not seen. */
    long plainLines() {
        return plainLines;
    }

    void passPlainLines(int count, int end) {
        plainLines += count;
        position = end;
    }

    /** Whether the parser has asked for more than the block has. */
    boolean isExhausted() {
        return exhausted;
    }

    @Override
    public int read(char[] buffer, int offset, int most) {
        if (given == decoded.length()) {
            if (undecodedStart == undecodedEnd) {
                exhausted = isAtEnd();
                if (exhausted) {
                    return -1;
                }
                takeLines();
            }
            decodePiece();
        }
        int count = Math.min(most, decoded.length() - given);
        decoded.getChars(given, given + count, buffer, offset);
        given += count;
        return count;
    }

    /**
     * Gives the parser the next line, or all that are left. It gets them all after a lone carriage return, since it would
     * take the next line feed that it sees for the rest of that line's end.
     */
    private void takeLines() {
        int end = block.nextLine(position);
        if (block.text()[end - 1] != '\n' || ++parsedLines > plainLines + PATIENCE) {
            end = block.length();
        }
        undecodedStart = position;
        undecodedEnd = end;
        position = end;
    }

    private void decodePiece() {
        int end = undecodedEnd - undecodedStart <= DECODED_AT_ONCE
                ? undecodedEnd
                : block.startOfCharacter(undecodedStart + DECODED_AT_ONCE);
        decoded = new String(block.text(), undecodedStart, end - undecodedStart, UTF_8);
        given = 0;
        undecodedStart = end;
    }

    @Override
    public void close() {}
}
