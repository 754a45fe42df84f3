package library;

import com.google.auto.value.AutoValue;
import com.google.common.collect.ImmutableList;
import java.util.Optional;
import java.util.Set;

public class AutoValues {
  @interface Nullable {}

  @AutoValue
  abstract static class Money {
    abstract String currency();

    abstract long units();

    abstract double rate();

    static Money of(String currency, long units) {
      return new AutoValue_AutoValues_Money(currency, units, 1);
    }

    Money doubled() {
      return of(currency(), units() * 2);
    }
  }

  @AutoValue
  abstract static class Order {
    abstract String getName();

    abstract boolean isUrgent();

    abstract Optional<Money> getPrice();

    @Nullable
    abstract String getNote();

    abstract ImmutableList<String> getItems();

    abstract Builder toBuilder();

    static Builder builder() {
      return new AutoValue_AutoValues_Order.Builder().setUrgent(false);
    }

    @AutoValue.Builder
    abstract static class Builder {
      abstract Builder setName(String name);

      abstract Builder setUrgent(boolean urgent);

      abstract Builder setPrice(Money price);

      abstract Builder setNote(@Nullable String note);

      abstract ImmutableList.Builder<String> itemsBuilder();

      abstract String getName();

      Builder addItem(String item) {
        itemsBuilder().add(item);
        return this;
      }

      abstract Order autoBuild();

      Order build() {
        return setName(getName().trim()).autoBuild();
      }
    }
  }

  public static void main(String[] args) {
    Money money = Money.of("EUR", 1L << 40);
    System.out.println(money.doubled() + " " + money.hashCode());
    System.out.println(money.equals(Money.of("EUR", 1L << 40)) + " " + Set.of(money).contains(money.doubled()));
    Order order = Order.builder().setName(" tea ").addItem("leaf").build();
    System.out.println(order);
    System.out.println(order.toBuilder().setPrice(money).setNote("hot").addItem("cup").build());
    System.out.println(order.equals(order.toBuilder().build()) + " " + order.getItems());
    try {
      Order.builder().autoBuild();
    } catch (IllegalStateException e) {
      System.out.println(e.getMessage());
    }
    try {
      Money.of(null, 1);
    } catch (NullPointerException e) {
      System.out.println(e.getMessage());
    }
  }
}
