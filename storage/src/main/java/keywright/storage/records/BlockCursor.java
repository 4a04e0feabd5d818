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

    private final CsvBlock block;
    private int position;
    private long plainLines;
    private long parsedLines;

    private String decoded = "";
    private int given;
    private boolean exhausted;

    BlockCursor(CsvBlock block) {
        this.block = block;
    }

    int position() {
        return position;
    }

    /** The line at which it stands, counting from 1, unless that is the end of the block. */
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
            exhausted = position == block.length();
            if (exhausted) {
                return -1;
            }
            decodeMore();
        }
        int count = Math.min(most, decoded.length() - given);
        decoded.getChars(given, given + count, buffer, offset);
        given += count;
        return count;
    }

    /** After a lone carriage return, the parser would take a later line feed for the rest of that line's end. */
    private void decodeMore() {
        int end = block.nextLine(position);
        if (block.text()[end - 1] != '\n' || ++parsedLines > plainLines + PATIENCE) {
            end = block.length();
        }
        decoded = new String(block.text(), position, end - position, UTF_8);
        given = 0;
        position = end;
    }

    @Override
    public void close() {}
}
