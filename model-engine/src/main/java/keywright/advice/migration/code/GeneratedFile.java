package keywright.advice.migration.code;

/**
 * A file of generated code.
 *
 * @param title what it is, in a word or two
 */
public record GeneratedFile(String title, String name, String text) {}
