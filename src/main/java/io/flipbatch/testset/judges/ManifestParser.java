package io.flipbatch.testset.judges;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.constructor.SafeConstructor;
import org.yaml.snakeyaml.error.YAMLException;

/** Reads the YAML and XML of manifests. */
final class ManifestParser {
    /** No judge has so many tests, and a mistyped count must not fill the heap. */
    private static final int MOST_TESTS = 100_000;

    private ManifestParser() {}

    /** A YAML document's top-level keys; none if it is no mapping. */
    static Map<?, ?> yaml(String text) throws IOException {
        try {
            return mapping(new Yaml(new SafeConstructor(new LoaderOptions())).load(text));
        } catch (YAMLException e) {
            throw new IOException(
                    "it is not valid YAML: " + String.valueOf(e.getMessage()).replaceAll("\\s+", " "), e);
        }
    }

    static Map<?, ?> mapping(@Nullable Object node) {
        return node instanceof Map<?, ?> map ? map : Map.of();
    }

    /** The mappings in a YAML sequence. */
    static Stream<Map<?, ?>> mappings(@Nullable Object node) {
        return node instanceof List<?> list ? list.stream().map(ManifestParser::mapping) : Stream.empty();
    }

    static Element xml(byte[] bytes) throws IOException {
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            factory.setAttribute(XMLConstants.ACCESS_EXTERNAL_DTD, "");
            DocumentBuilder builder = factory.newDocumentBuilder();
            // The usual handler also prints each error.
            builder.setErrorHandler(new DefaultHandler());
            return builder.parse(new ByteArrayInputStream(bytes)).getDocumentElement();
        } catch (SAXException | ParserConfigurationException e) {
            throw new IOException("it is not valid XML: " + e.getMessage(), e);
        }
    }

    /** The elements with this tag, at any depth. */
    static Stream<Element> elements(Element parent, String tag) {
        NodeList found = parent.getElementsByTagName(tag);
        return IntStream.range(0, found.getLength()).mapToObj(i -> (Element) found.item(i));
    }

    static Optional<String> text(Element parent, String tag) {
        return elements(parent, tag)
                .findFirst()
                .map(found -> found.getTextContent().strip());
    }

    static int count(@Nullable Object value, String key) throws IOException {
        String text = String.valueOf(value).strip();
        if (!text.matches("\\d{1,6}") || Integer.parseInt(text) > MOST_TESTS) {
            throw new IOException(key + " is not a number of tests");
        }
        return Integer.parseInt(text);
    }
}
