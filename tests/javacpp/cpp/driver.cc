// Shows what real C++ protobuf does. test_against_cpp.py shows the bindings alike.
//
// `driver scenarios` runs scenarios.py. `driver parse` reads lines of a type and two
// inputs in hex: it parses the first, and then merges the second, as a message and as bytes.
// `driver text` reads lines of a type and a text in hex, and prints what TextFormat makes of it.
#include <cstdio>
#include <iostream>
#include <memory>
#include <string>
#include <type_traits>

#include "absl/strings/escaping.h"
#include "features.pb.h"
#include "google/protobuf/io/coded_stream.h"
#include "google/protobuf/io/zero_copy_stream_impl_lite.h"
#include "google/protobuf/text_format.h"
#include "kinds3.pb.h"
#include "legacy2.pb.h"

using namespace feat;
using namespace trap::three;
using namespace trap::two;
namespace pb2 = google::protobuf;
using pb2::Arena;
using BytePointer = std::string;

// Java has one kind of reference where C++ has pointers too.
template <typename T>
decltype(auto) Ref(T&& value) {
  if constexpr (std::is_pointer_v<std::remove_reference_t<T>>) {
    return *value;
  } else {
    return std::forward<T>(value);
  }
}

// Newer C++ than JavaCPP's starts debug text with a marker that varies on purpose,
// and hides unknown fields. Those are shown by the printer that DebugString once used.
std::string DebugText(const pb2::Message& message, bool single_line) {
  std::string text = single_line ? message.ShortDebugString() : message.DebugString();
  if (text.find(": UNKNOWN_") != std::string::npos) {
    pb2::TextFormat::Printer printer;
    printer.SetExpandAny(true);
    printer.SetSingleLineMode(single_line);
    printer.PrintToString(message, &text);
    return single_line ? text.substr(0, text.size() - 1) : text;
  }
  if (text.rfind("goo.gle/", 0) != 0) return text;
  size_t end = text.find_first_not_of(" \n", text.find_first_of(" \n"));
  return end == std::string::npos ? "" : text.substr(end);
}

void ShowMessage(const pb2::Message& message) {
  std::string bytes;
  {
    pb2::io::StringOutputStream stream(&bytes);
    pb2::io::CodedOutputStream coded(&stream);
    coded.SetSerializationDeterministic(true);
    message.SerializePartialToCodedStream(&coded);
  }
  std::cout << "bytes " << absl::BytesToHexString(bytes) << "\npresent";
  for (int i = 0; i < message.GetDescriptor()->field_count(); ++i) {
    const pb2::FieldDescriptor* field = message.GetDescriptor()->field(i);
    if (field->has_presence() && message.GetReflection()->HasField(message, field)) {
      std::cout << " " << field->name();
    }
  }
  std::cout << "\ninitialized " << message.IsInitialized() << " "
            << message.InitializationErrorString() << "\n"
            << DebugText(message, false) << "short "
            << DebugText(message, true) << "\n";
}

template <typename T>
void Show(const T& value) {
  if constexpr (std::is_pointer_v<T>) {
    value == nullptr ? void(std::cout << "null\n") : Show(*value);
  } else if constexpr (std::is_base_of_v<pb2::Message, T>) {
    ShowMessage(value);
  } else if constexpr (std::is_floating_point_v<T>) {
    std::printf("%.17g\n", value);
  } else if constexpr (std::is_convertible_v<T, absl::string_view>) {
    std::cout << "string " << absl::BytesToHexString(value) << "\n";
  } else if constexpr (sizeof(T) == 8) {
    std::cout << static_cast<int64_t>(value) << "\n";
  } else {
    std::cout << static_cast<int32_t>(value) << "\n";
  }
}

void RunScenarios() {
#include "scenarios.inc"
}

std::unique_ptr<pb2::Message> NewMessage(const std::string& type) {
  const pb2::Descriptor* descriptor =
      pb2::DescriptorPool::generated_pool()->FindMessageTypeByName(type);
  return std::unique_ptr<pb2::Message>(
      pb2::MessageFactory::generated_factory()->GetPrototype(descriptor)->New());
}

void ParseInputs() {
  for (std::string type, first, second; std::cin >> type >> first >> second;) {
    std::unique_ptr<pb2::Message> message = NewMessage(type);
    std::cout << "input\n";
    // Each input starts with "x", so that none is empty.
    bool parsed = message->ParsePartialFromString(absl::HexStringToBytes(first.substr(1)));
    Show(parsed);
    if (!parsed) continue;
    Show(*message);
    std::string data = absl::HexStringToBytes(second.substr(1));
    std::unique_ptr<pb2::Message> other(message->New()), merged(message->New());
    if (other->ParsePartialFromString(data)) {
      merged->CopyFrom(*message);
      merged->MergeFrom(*other);
      Show(*merged);
    }
    pb2::io::CodedInputStream coded(reinterpret_cast<const uint8_t*>(data.data()),
                                    data.size());
    parsed = message->MergePartialFromCodedStream(&coded);
    Show(parsed);
    if (!parsed) continue;
    Show(coded.ConsumedEntireMessage());
    Show(coded.CurrentPosition());
    Show(*message);
  }
}

void ReadTexts() {
  for (std::string type, input; std::cin >> type >> input;) {
    std::unique_ptr<pb2::Message> message = NewMessage(type);
    if (!pb2::TextFormat::ParseFromString(absl::HexStringToBytes(input.substr(1)),
                                          message.get())) {
      std::cout << "refused\n";
      continue;
    }
    std::string text;
    pb2::TextFormat::PrintToString(*message, &text);
    std::cout << "x" << absl::BytesToHexString(text) << "\n";
  }
}

int main(int argc, char** argv) {
  std::string mode = argv[1];
  mode == "parse" ? ParseInputs() : mode == "text" ? ReadTexts() : RunScenarios();
}
