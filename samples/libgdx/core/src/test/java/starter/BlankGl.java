package starter;

import com.badlogic.gdx.graphics.GL20;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.IntBuffer;

/** An OpenGL that accepts everything and draws nothing. The headless back end has none at all. */
final class BlankGl {
  private BlankGl() {}

  static GL20 create() {
    return (GL20)
        Proxy.newProxyInstance(
            GL20.class.getClassLoader(),
            new Class<?>[] {GL20.class},
            (gl, method, args) -> answer(method, args));
  }

  private static Object answer(Method method, Object[] args) {
    if (method.getName().equals("glGetShaderiv") || method.getName().equals("glGetProgramiv")) {
      int question = (int) args[1];
      boolean isStatus = question == GL20.GL_COMPILE_STATUS || question == GL20.GL_LINK_STATUS;
      ((IntBuffer) args[2]).put(0, isStatus ? 1 : 0);
    }
    return method.getReturnType() == int.class ? 1 : null;
  }
}
