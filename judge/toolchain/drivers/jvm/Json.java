package judge_driver;

import java.lang.reflect.Array;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.List;

/** JSON to and from the types that a solution declares. The text comes from a valid test. */
final class Json {
    private final String text;
    private int at;

    Json(String text) {
        this.text = text;
    }

    Object read(Type type) {
        if (type instanceof WildcardType) return read(((WildcardType) type).getUpperBounds()[0]);
        if (peek() == '[') return readList(type);
        if (peek() == '"') {
            String string = readString();
            return type == char.class || type == Character.class ? (Object) string.charAt(0) : string;
        }
        int start = at;
        while (at < text.length() && ",] \t\r".indexOf(text.charAt(at)) < 0) at++;
        String word = text.substring(start, at);
        if (type == int.class || type == Integer.class) return Integer.valueOf(word);
        if (type == long.class || type == Long.class) return Long.valueOf(word);
        if (type == float.class || type == Float.class) return Float.valueOf(word);
        if (type == double.class || type == Double.class) return Double.valueOf(word);
        if (type == boolean.class || type == Boolean.class) return Boolean.valueOf(word);
        throw new IllegalArgumentException("the argument " + word + " does not fit " + type.getTypeName());
    }

    private char peek() {
        while (text.charAt(at) <= ' ' || text.charAt(at) == ',') at++;
        return text.charAt(at);
    }

    private Object readList(Type type) {
        Class<?> component = type instanceof Class ? ((Class<?>) type).getComponentType() : null;
        if (component == null && !(type instanceof ParameterizedType)) {
            throw new IllegalArgumentException("a list does not fit " + type.getTypeName());
        }
        Type item = component != null ? component : ((ParameterizedType) type).getActualTypeArguments()[0];
        int count = 0;
        // An array is filled in place, so that a long one costs the solution no boxed copy.
        Object array = component == null ? null : Array.newInstance(component, 4);
        List<Object> items = new ArrayList<>();
        for (at++; peek() != ']'; count++) {
            if (array == null) {
                items.add(read(item));
                continue;
            }
            if (count == Array.getLength(array)) array = resized(array, count, 2 * count);
            Array.set(array, count, read(item));
        }
        at++;
        return array == null ? items : resized(array, count, count);
    }

    private static Object resized(Object array, int count, int length) {
        Object copy = Array.newInstance(array.getClass().getComponentType(), length);
        System.arraycopy(array, 0, copy, 0, count);
        return copy;
    }

    private String readString() {
        StringBuilder string = new StringBuilder();
        for (at++; text.charAt(at) != '"'; at++) {
            char letter = text.charAt(at);
            if (letter == '\\' && text.charAt(++at) == 'u') {
                letter = (char) Integer.parseInt(text.substring(at + 1, at + 5), 16);
                at += 4;
            } else if (letter == '\\') {
                int known = "bfnrt".indexOf(text.charAt(at));
                letter = known < 0 ? text.charAt(at) : "\b\f\n\r\t".charAt(known);
            }
            string.append(letter);
        }
        at++;
        return string.toString();
    }

    static StringBuilder write(Object value, StringBuilder json) {
        if (value == null || value instanceof Number || value instanceof Boolean) return json.append(value);
        if (value instanceof Iterable || value.getClass().isArray()) {
            int start = json.append('[').length();
            if (value instanceof Iterable) {
                for (Object item : (Iterable<?>) value) write(item, json).append(',');
            } else {
                for (int i = 0; i < Array.getLength(value); i++) write(Array.get(value, i), json).append(',');
            }
            json.setLength(Math.max(start, json.length() - 1));
            return json.append(']');
        }
        json.append('"');
        for (char letter : value.toString().toCharArray()) {
            boolean isPlain = letter >= ' ' && letter != '"' && letter != '\\';
            json.append(isPlain ? String.valueOf(letter) : String.format("\\u%04x", (int) letter));
        }
        return json.append('"');
    }
}
