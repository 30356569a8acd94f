import org.jspecify.annotations.NullMarked;

/**
 * The system's dialogs for opening and saving files, through tiny file dialogs.
 *
 * @provides kinora.engine.api.backend.Service
 */
@NullMarked
module kinora.services.dialogs {
  requires static transitive org.jspecify;
  requires transitive kinora.engine.api;
  requires org.lwjgl;
  requires org.lwjgl.natives;
  requires org.lwjgl.tinyfd;
  requires org.lwjgl.tinyfd.natives;

  exports kinora.services.dialogs;

  provides kinora.engine.api.backend.Service with
      kinora.services.dialogs.internal.chooser.DialogService;
}
