package kinora.web.compiler.record;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.RecordComponentNode;

/** Writes the subclass of {@code GeneratedType} for one record or sealed type. */
public final class TypeDescriber {
  /** What follows a type's name in that of its description. */
  public static final String SUFFIX = "$$Described";

  static final String BASE = "kinora/web/record/GeneratedType";

  /** The static method that returns a description if it is given the type, and otherwise null. */
  static final String MATCHER = "match";

  private static final Type OBJECT = Type.getType(Object.class);
  private static final Type FIELD =
      Type.getObjectType("kinora/engine/api/internal/platform/RecordField");
  private static final Method INIT = Method.getMethod("void <init>()");

  private final ClassWriter out = new ClassWriter(ClassWriter.COMPUTE_MAXS);
  private final ClassNode source;
  private final Type type;
  private final Type self;
  private final List<RecordComponentNode> fields;

  private TypeDescriber(ClassNode source) {
    this.source = source;
    type = Type.getObjectType(source.name);
    self = Type.getObjectType(source.name + SUFFIX);
    fields = Objects.requireNonNullElse(source.recordComponents, List.of());
  }

  static boolean isDescribable(byte[] classFile) {
    ClassNode type = parse(classFile);
    return isRecord(type) || type.permittedSubclasses != null;
  }

  /** Returns the class file that describes the type in another. */
  public static byte[] describe(byte[] classFile) {
    return new TypeDescriber(parse(classFile)).write();
  }

  private static ClassNode parse(byte[] classFile) {
    var type = new ClassNode();
    new ClassReader(classFile).accept(type, ClassReader.SKIP_CODE);
    return type;
  }

  private static boolean isRecord(ClassNode type) {
    return "java/lang/Record".equals(type.superName);
  }

  private byte[] write() {
    out.visit(
        Opcodes.V17,
        Opcodes.ACC_PUBLIC | Opcodes.ACC_FINAL,
        self.getInternalName(),
        null,
        BASE,
        null);
    method(0, "void <init>()", this::constructor);
    method(Opcodes.ACC_STATIC, BASE.replace('/', '.') + " " + MATCHER + "(Class)", this::match);
    if (isRecord(source)) {
      method(0, FIELD.getClassName() + "[] declaredFields()", this::declaredFields);
      method(0, "Object get(Object, int)", this::get);
      method(0, "Record make(Object[])", this::make);
      method(0, "Record read(Object[], int)", this::read);
      method(0, "void write(Object[], int, Record)", this::writeRow);
      method(0, "boolean matches(Object[], int, Record)", this::matches);
    } else {
      List<String> kinds = source.permittedSubclasses;
      method(
          0,
          "Class[] permitted()",
          code ->
              array(
                  code,
                  Type.getType(Class.class),
                  kinds.size(),
                  i -> code.push(Type.getObjectType(kinds.get(i)))));
    }
    return out.toByteArray();
  }

  /** Writes a method, whose body leaves its result on the stack. */
  private void method(int access, String signature, Consumer<GeneratorAdapter> body) {
    var code =
        new GeneratorAdapter(
            Opcodes.ACC_PUBLIC | access, Method.getMethod(signature), null, null, out);
    code.visitCode();
    body.accept(code);
    code.returnValue();
    code.endMethod();
  }

  private void constructor(GeneratorAdapter code) {
    code.loadThis();
    code.invokeConstructor(Type.getObjectType(BASE), INIT);
  }

  private void match(GeneratorAdapter code) {
    Label same = code.newLabel();
    code.loadArg(0);
    code.push(type);
    code.ifCmp(OBJECT, GeneratorAdapter.EQ, same);
    code.visitInsn(Opcodes.ACONST_NULL);
    code.returnValue();
    code.mark(same);
    code.newInstance(self);
    code.dup();
    code.invokeConstructor(self, INIT);
  }

  private void declaredFields(GeneratorAdapter code) {
    Method field =
        Method.getMethod(FIELD.getClassName() + " field(String, Class, java.lang.reflect.Type)");
    array(
        code,
        FIELD,
        fields.size(),
        i -> {
          RecordComponentNode each = fields.get(i);
          code.push(each.name);
          code.push(typeOf(i));
          GenericTypes.push(code, Objects.requireNonNullElse(each.signature, each.descriptor));
          code.invokeStatic(Type.getObjectType(BASE), field);
        });
  }

  private void get(GeneratorAdapter code) {
    for (int i = 0; i < fields.size(); i++) {
      Label other = code.newLabel();
      code.loadArg(1);
      code.push(i);
      code.ifICmp(GeneratorAdapter.NE, other);
      access(code, 0, i);
      code.valueOf(typeOf(i));
      code.returnValue();
      code.mark(other);
    }
    code.visitInsn(Opcodes.ACONST_NULL);
  }

  private void make(GeneratorAdapter code) {
    construct(
        code,
        i -> {
          code.loadArg(0);
          code.push(i);
          code.arrayLoad(OBJECT);
          code.unbox(typeOf(i));
        });
  }

  private void read(GeneratorAdapter code) {
    construct(
        code,
        i -> {
          cell(code, i);
          code.arrayLoad(elementOf(i));
          if (elementOf(i).equals(OBJECT)) {
            code.checkCast(typeOf(i));
          }
        });
  }

  private void writeRow(GeneratorAdapter code) {
    for (int i = 0; i < fields.size(); i++) {
      cell(code, i);
      access(code, 2, i);
      code.arrayStore(elementOf(i));
    }
  }

  private void matches(GeneratorAdapter code) {
    Label differs = code.newLabel();
    for (int i = 0; i < fields.size(); i++) {
      Type element = elementOf(i);
      cell(code, i);
      code.arrayLoad(element);
      access(code, 2, i);
      if (element.equals(OBJECT)) {
        code.invokeStatic(
            Type.getType(Objects.class), Method.getMethod("boolean equals(Object, Object)"));
        code.ifZCmp(GeneratorAdapter.EQ, differs);
      } else if (element.equals(Type.DOUBLE_TYPE) || element.equals(Type.FLOAT_TYPE)) {
        Type box = Type.getType(element.equals(Type.DOUBLE_TYPE) ? Double.class : Float.class);
        code.invokeStatic(box, new Method("compare", Type.INT_TYPE, new Type[] {element, element}));
        code.ifZCmp(GeneratorAdapter.NE, differs);
      } else {
        code.ifCmp(element, GeneratorAdapter.NE, differs);
      }
    }
    code.push(true);
    if (!fields.isEmpty()) {
      code.returnValue();
      code.mark(differs);
      code.push(false);
    }
  }

  private void construct(GeneratorAdapter code, IntConsumer pushField) {
    var types = new Type[fields.size()];
    code.newInstance(type);
    code.dup();
    for (int i = 0; i < types.length; i++) {
      types[i] = typeOf(i);
      pushField.accept(i);
    }
    code.invokeConstructor(type, new Method("<init>", Type.VOID_TYPE, types));
  }

  /** Pushes a field of the record that is an argument. */
  private void access(GeneratorAdapter code, int argument, int field) {
    code.loadArg(argument);
    code.checkCast(type);
    code.invokeVirtual(type, new Method(fields.get(field).name, typeOf(field), new Type[0]));
  }

  /** Pushes a field's column and the row, which are the first two arguments. */
  private void cell(GeneratorAdapter code, int field) {
    code.loadArg(0);
    code.push(field);
    code.arrayLoad(OBJECT);
    code.checkCast(Type.getType("[" + elementOf(field).getDescriptor()));
    code.loadArg(1);
  }

  private Type typeOf(int field) {
    return Type.getType(fields.get(field).descriptor);
  }

  private Type elementOf(int field) {
    return typeOf(field).getSort() < Type.ARRAY ? typeOf(field) : OBJECT;
  }

  static void array(GeneratorAdapter code, Type element, int length, IntConsumer pushItem) {
    code.push(length);
    code.newArray(element);
    for (int i = 0; i < length; i++) {
      code.dup();
      code.push(i);
      pushItem.accept(i);
      code.arrayStore(element);
    }
  }
}
