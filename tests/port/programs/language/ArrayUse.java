package language;

import java.util.Arrays;

public class ArrayUse {
  static void fill(byte[] bytes, int value) {
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) (value + i);
    }
  }

  public static void main(String[] args) {
    int[][] grid = new int[2][3];
    grid[0][1] = 5;
    int[][] jagged = new int[2][];
    jagged[1] = new int[] {1, 2};
    double[][] given = {{1, 2}, {}};
    System.out.println(Arrays.deepToString(grid) + Arrays.deepToString(jagged));
    System.out.println(Arrays.deepToString(given) + Arrays.toString(new boolean[1]));
    System.out.println(Arrays.toString(new String[2]) + Arrays.toString(new float[] {0.1f}));
    int[] original = {3, 1, 2}, alias = original, copy = original.clone();
    Arrays.sort(alias);
    System.out.println(Arrays.toString(original) + Arrays.toString(copy));
    System.out.println((original == alias) + " " + copy.equals(copy.clone()));
    System.arraycopy(original, 0, original, 1, 2);
    System.out.println(Arrays.toString(Arrays.copyOf(original, 4)));
    byte[] bytes = new byte[3];
    fill(bytes, 126);
    bytes[0]++;
    bytes[1] += 2;
    System.out.println(Arrays.toString(bytes));
    char[] letters = {'a', 'b'};
    letters[0] += 2;
    letters[1]++;
    System.out.println(letters);
    System.out.println(new String(letters) + (int) (new char[1])[0]);
  }
}
