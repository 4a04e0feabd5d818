package keywright.design.diagram.figure;

import java.io.StringWriter;
import java.util.List;
import java.util.Locale;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes figures as SVG. Monospaced captions get the style class {@code mono}. */
public final class SvgWriter {
    /**
     * Figures that belong together, moved across and down.
     *
     * @param title what a viewer shows on hover, and a screen reader says; empty for none
     */
    public record Layer(List<Figure> figures, int across, int down, String title) {
        public static Layer of(List<Figure> figures) {
            return new Layer(figures, 0, 0, "");
        }
    }

    private final XMLStreamWriter xml;

    private SvgWriter(XMLStreamWriter xml) {
        this.xml = xml;
    }

    /** An {@code svg} element of a style class, which can stand alone as a file or within an HTML page. */
    public static String write(Box page, String styleClass, String stylesheet, List<Layer> layers) {
        StringWriter text = new StringWriter();
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            new SvgWriter(xml).writePage(page, styleClass, stylesheet, layers);
            xml.close();
        } catch (XMLStreamException e) {
            throw new IllegalStateException("Writing to a string cannot fail", e);
        }
        return text.append('\n').toString();
    }

    private void writePage(Box page, String styleClass, String stylesheet, List<Layer> layers)
            throws XMLStreamException {
        xml.writeStartElement("svg");
        xml.writeDefaultNamespace("http://www.w3.org/2000/svg");
        xml.writeAttribute("viewBox", page.x() + " " + page.y() + " " + page.width() + " " + page.height());
        attribute("width", page.width());
        attribute("height", page.height());
        xml.writeAttribute("class", styleClass);
        textElement("style", stylesheet);
        for (Layer layer : layers) {
            writeLayer(layer);
        }
        xml.writeEndElement();
    }

    private void writeLayer(Layer layer) throws XMLStreamException {
        xml.writeStartElement("g");
        if (layer.across() != 0 || layer.down() != 0) {
            xml.writeAttribute("transform", "translate(" + layer.across() + " " + layer.down() + ")");
        }
        textElement("title", TextStyle.oneLine(layer.title()));
        for (Figure figure : layer.figures()) {
            if (figure instanceof Figure.Plate plate) {
                writePlate(plate);
            } else if (figure instanceof Figure.Caption caption) {
                writeCaption(caption);
            } else if (figure instanceof Figure.Path path) {
                xml.writeEmptyElement("path");
                xml.writeAttribute("class", path.style());
                xml.writeAttribute("d", path.data());
            }
            xml.writeCharacters("\n");
        }
        xml.writeEndElement();
    }

    private void writePlate(Figure.Plate plate) throws XMLStreamException {
        xml.writeEmptyElement("rect");
        xml.writeAttribute("class", plate.style());
        attribute("x", plate.box().x());
        attribute("y", plate.box().y());
        attribute("width", plate.box().width());
        attribute("height", plate.box().height());
        attribute("rx", plate.radius());
    }

    private void writeCaption(Figure.Caption caption) throws XMLStreamException {
        TextStyle textStyle = caption.textStyle();
        xml.writeStartElement("text");
        xml.writeAttribute("class", caption.style() + (textStyle.isMonospaced() ? " mono" : ""));
        attribute("x", caption.x());
        attribute("y", caption.baseline());
        attribute("font-size", textStyle.size());
        if (textStyle.isBold()) {
            xml.writeAttribute("font-weight", "bold");
        }
        if (caption.anchor() != Figure.Anchor.START) {
            xml.writeAttribute("text-anchor", caption.anchor().name().toLowerCase(Locale.ROOT));
        }
        xml.writeCharacters(TextStyle.oneLine(caption.text()));
        xml.writeEndElement();
    }

    private void attribute(String name, Number value) throws XMLStreamException {
        xml.writeAttribute(name, value.toString());
    }

    private void textElement(String name, String text) throws XMLStreamException {
        if (!text.isEmpty()) {
            xml.writeStartElement(name);
            xml.writeCharacters(text);
            xml.writeEndElement();
        }
    }
}
