package library;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

public class Texts {
  static void strings() {
    String[] texts = {"", " a b\t", "Straße", "a😀b", "\uffff", "abcabc", "\u2003x\u00a0", "a\r\nb\n"};
    for (String s : texts) {
      System.out.println(s.length() + " " + s.hashCode() + " " + s.isEmpty() + " " + s.isBlank());
      System.out.println("[" + s.trim() + "][" + s.strip() + "]" + s.toUpperCase(Locale.ROOT));
      System.out.println(s.indexOf('b') + " " + s.indexOf("b", 2) + " " + s.indexOf("", 99));
      System.out.println(s.lastIndexOf('b') + " " + s.lastIndexOf("bc", 3) + " " + s.chars().sum());
      System.out.println(s.codePoints().count() + " " + s.lines().count() + " " + s.contains("b"));
      System.out.println(Arrays.toString(s.getBytes(UTF_8)) + s.getBytes(UTF_16).length);
      System.out.println(new String(s.toCharArray()).equals(new String(s.getBytes(UTF_8), UTF_8)));
      for (String other : texts) {
        System.out.print(s.compareTo(other) + "," + s.equalsIgnoreCase(other.toLowerCase()) + " ");
      }
      try {
        System.out.println(s.substring(1, 3) + (int) s.charAt(1) + " " + s.codePointAt(1));
      } catch (StringIndexOutOfBoundsException e) {
        System.out.println("out of range");
      }
    }
    System.out.println(String.join("-", "a", "b") + String.join("+", List.of("c", "d")));
    System.out.println("a.b".replace('.', '/') + "ab".repeat(2) + "abc".startsWith("b", 1));
    System.out.println(String.valueOf(0.1f) + String.valueOf(true) + String.valueOf(new char[] {'x'}));
  }

  static void characters() {
    for (char c : "aZ7 _ß\u00a0\u0663\u00b2\u001c".toCharArray()) {
      System.out.println(
          Character.isDigit(c) + " " + Character.isLetter(c) + " " + Character.isWhitespace(c) + " "
              + Character.isUpperCase(c) + " " + (int) Character.toUpperCase(c) + " "
              + Character.digit(c, 16));
    }
    System.out.println(Character.forDigit(11, 16) + " " + Character.compare('a', 'd'));
  }

  static void builders() {
    StringBuilder text = new StringBuilder(16).append(1.5f).append(0.1f).append('c').append(false);
    text.append((Object) null).append(1e10).append(new char[] {'x', 'y'}).appendCodePoint(0x1F600);
    System.out.println(text + " " + text.length() + " " + text.indexOf("c"));
    text.insert(0, 7).deleteCharAt(1).reverse().replace(2, 4, "--").setLength(9);
    text.setCharAt(8, '!');
    System.out.println(text.toString() + text.charAt(2) + text.substring(4));
    StringJoiner joiner = new StringJoiner(", ", "<", ">");
    System.out.println(joiner + joiner.add("a").add(null).toString());
  }

  static void expressions() {
    String[] patterns = {",", "", "\\s*", "[,;]+", "\\b", "(?i)A", "$", ".", "\\p{Alpha}", "\\Q.\\E", "a|", "\\d"};
    for (String pattern : patterns) {
      for (String s : new String[] {"", ",a,,b,,", "a b;é.\u0663", "x\r\n"}) {
        System.out.println(Arrays.toString(s.split(pattern)) + Arrays.toString(s.split(pattern, -1)));
        System.out.println(Arrays.toString(s.split(pattern, 2)) + s.replaceAll(pattern, "<$0\\$>"));
        System.out.println(s.matches(pattern) + s.replaceFirst(pattern, "_"));
      }
    }
    Matcher matcher = Pattern.compile("(?<key>\\w+)=(\\d+)?").matcher("😀 a=1, b=");
    while (matcher.find()) {
      System.out.println(matcher.group("key") + matcher.group(2) + matcher.start() + matcher.end(1));
    }
    System.out.println(matcher.replaceAll("$20:${key}") + matcher.matches());
    System.out.println(Pattern.compile("^.", Pattern.MULTILINE).matcher("a\r\nb\rc").replaceAll("#"));
    System.out.println("a.b".split(Pattern.quote(".")).length);
  }

  public static void main(String[] args) {
    strings();
    characters();
    builders();
    expressions();
    byte[] data = {-5, -1, 3, 4};
    System.out.println(Base64.getEncoder().encodeToString(data) + HexFormat.of().formatHex(data));
    System.out.println(Base64.getUrlEncoder().withoutPadding().encodeToString(data));
    System.out.println(Arrays.toString(Base64.getDecoder().decode("+/8DBA")));
  }
}
