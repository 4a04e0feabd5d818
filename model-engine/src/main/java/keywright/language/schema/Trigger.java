package keywright.language.schema;

import keywright.language.types.Identifier;

/** A Java class that servers call on each write to a table. It is kept and exported, and never run. */
public record Trigger(Identifier name, String className) {}
