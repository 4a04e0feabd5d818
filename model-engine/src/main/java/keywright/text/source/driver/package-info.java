/**
 * Writes the CQL that the Java driver's query builders and mappers, and Spring Data, would send.
 */
@NullMarked
package keywright.text.source.driver;

import org.jspecify.annotations.NullMarked;
