package keywright.app.data;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.TextField;
import keywright.data.model.Unit;
import keywright.data.parsing.ValueReader;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.NativeType;
import keywright.language.types.Values;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/** A text field whose refusals say which field it is. A number may have commas between its thousands. */
public final class LabelledField extends TextField {
    private final String name;

    public LabelledField(String id, String name) {
        this.name = name;
        setId(id);
    }

    String name() {
        return name;
    }

    public LabelledField prompting(String prompt) {
        setPromptText(prompt);
        return this;
    }

    /** Shows a value, or nothing for null. */
    public LabelledField showing(@Nullable Object value) {
        setText(value instanceof Double number ? plain(number) : value == null ? "" : value.toString());
        return this;
    }

    static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }

    static String percent(double share) {
        return BigDecimal.valueOf(share).movePointRight(2).stripTrailingZeros().toPlainString() + "%";
    }

    /** An amount such as {@code 2%} or {@code 5M}. */
    @Nullable
    Double amountIfAny(Unit unit) {
        return isBlank() ? null : unit.parse(getText());
    }

    /** The texts between commas. */
    List<String> items() {
        return Stream.of(getText().split(",", -1))
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .toList();
    }

    public boolean isBlank() {
        return getText().isBlank();
    }

    public double number() {
        return Values.toDecimal(parsed(NativeType.DECIMAL, "a number, such as 2000 or 0.5"))
                .doubleValue();
    }

    long whole() {
        return Values.toLong(parsed(NativeType.BIGINT, "a whole number"));
    }

    public int count() {
        return Values.toInt(parsed(NativeType.INT, "a whole number, of at most two billion"));
    }

    @Nullable
    Integer countIfAny() {
        return isBlank() ? null : count();
    }

    private Bytes parsed(NativeType type, String wanted) {
        try {
            return ValueReader.parse(getText().strip(), type);
        } catch (Refusal unfit) {
            throw new Refusal(ErrorCode.INVALID_INPUT, "“" + name + "” must be " + wanted + ".", "");
        }
    }
}
