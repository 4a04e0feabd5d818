package keywright.text.source.driver;

/**
 * A statement that a library writes for some code. It may have gaps.
 *
 * @param name of the method that stands for it; empty if there is none
 * @param start the offset of that code in its file
 */
public record WrittenStatement(String cql, String name, int start, int end) {}
