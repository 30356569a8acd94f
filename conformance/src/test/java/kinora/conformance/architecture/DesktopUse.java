package kinora.conformance.architecture;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import java.util.regex.Pattern;

/** What a browser cannot do: threads and waiting, files, native code and method handles. */
final class DesktopUse {
  private static final Pattern TYPES =
      Pattern.compile(
          """
          (java\\.awt | javax | org\\.lwjgl | jdk\\.incubator | java\\.nio\\.channels)\\..*
          | java\\.lang\\.(Thread | Process(Builder|Handle)? | module\\..* | ref\\.Cleaner.*)
          | java\\.lang\\.invoke\\.(?!MethodHandles(\\$Lookup)?$).*
          | java\\.nio\\.file\\.(Files | FileSystems? | Watch\\w+)
          | java\\.io\\.(File | File(In|Out)putStream | FileReader | FileWriter | RandomAccessFile)
          | java\\.util\\.(Timer | zip\\.ZipFile | jar\\.JarFile)
          | java\\.util\\.concurrent\\.(locks\\..* | Executors | \\w*ExecutorService | \\w*Pool\\w*)
          | java\\.util\\.concurrent\\.(\\w*Blocking\\w+ | CountDownLatch | Semaphore | FutureTask)
          """,
          Pattern.COMMENTS);

  private static final Pattern MEMBERS =
      Pattern.compile(
          """
          java\\.lang\\.Object\\.(wait | notify\\w*)
          | java\\.lang\\.(System\\.exit | Runtime\\.(\\w+ShutdownHook | exit | halt | exec))
          | java\\.lang\\.invoke\\.MethodHandles(\\$Lookup)?\\.(?!(lookup|publicLookup)$).*
          | java\\.util\\.concurrent\\.\\w*Future\\.(join | get | \\w+Async | \\w+Timeout | delayed\\w+)
          | java\\.util\\..*\\.parallel\\w*
          """,
          Pattern.COMMENTS);

  static final DescribedPredicate<JavaClass> TYPE =
      DescribedPredicate.describe(
          "need a desktop", type -> TYPES.matcher(type.getBaseComponentType().getName()).matches());

  static final DescribedPredicate<JavaAccess<?>> CALL = calls("the call needs a desktop", MEMBERS);

  private DesktopUse() {}

  /** Calls and method references whose owner and name, joined by a dot, match a pattern. */
  static DescribedPredicate<JavaAccess<?>> calls(String description, Pattern members) {
    return DescribedPredicate.describe(
        description,
        access ->
            members.matcher(access.getTargetOwner().getName() + "." + access.getName()).matches());
  }
}
